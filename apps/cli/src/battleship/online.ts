import {
  describeAction,
  describeStatus,
  formatShots,
  latestFire,
  opponent,
  spectatorView,
  type Action,
  type Pair,
  type Player,
  type PlayerView,
  type Shot,
  type SpectatorView,
} from '@games/battleship';
import { chooseActions } from '@games/battleship/ai';
import { game } from '@games/battleship/host';
import { remoteSeat } from '@games/battleship/protocol';
import type { Snapshot } from '@games/client';
import type { OnlineBots, OnlineGame } from '../online/online-game.js';
import { plain } from '../shell/plain.js';
import type { Terminal } from '../shell/terminal.js';
import { builtIns, environmentOf, levelOf } from './arena.js';
import { legend } from './draw.js';
import { askFiring } from './firing.js';
import { legal } from './legal.js';
import { recaller, usesHabits, type Recall } from './memory.js';
import { askPlacing } from './placing.js';
import { drawBattle, drawBoards, type Battle } from './scene.js';

type Seen = PlayerView | SpectatorView;

const namesOf = ({ seats }: Snapshot): Pair<string> => [seats[0]!.name, seats[1]!.name];

const describeShots = (name: string, shots: readonly Shot[]) => `${name}: ${formatShots(shots)}.`;

function battleOf(table: Snapshot<Seen>): Battle {
  const titles = namesOf(table);
  const log = latestFire(table.view).map(({ player, shots }) =>
    describeShots(titles[player], shots),
  );
  return { titles, log };
}

function bots(): OnlineBots<PlayerView> {
  let recall: Recall | undefined;
  async function habitsOf(name: string, { rules }: Seen, kind: string, terminal: Terminal) {
    if (!usesHabits(levelOf(kind))) return undefined;
    recall ??= recaller(terminal);
    return (await recall(name, rules)).habits;
  }
  return {
    host: game as OnlineBots<PlayerView>['host'],
    builtIns,
    async prepare(kind, rivals, view, terminal) {
      for (const name of rivals) await habitsOf(name, view as Seen, kind, terminal);
    },
    builtIn: (kind, timeMs, terminal) => ({
      async choose({ view, seats }) {
        const { name, bot } = seats[opponent(view.player)]!;
        const habits = bot ? undefined : await habitsOf(name, view, kind, terminal);
        return chooseActions(view, { level: levelOf(kind), timeMs, habits });
      },
    }),
    environment: (_, timeMs) => environmentOf(timeMs),
    remote: (send) => remoteSeat(send),
    check: (view, _, action) => void legal(view, action as Action),
  };
}

/** Battleship in `games join`. */
export function online(): OnlineGame<Seen> {
  return {
    bots: bots(),
    draw: (table, screen) =>
      drawBattle(battleOf(table), table.view, { caption: legend(screen.colors) }, screen),

    async ask(table, dialogue) {
      const view = table.view as PlayerView;
      return [
        view.phase === 'placing'
          ? await askPlacing(view, namesOf(table)[view.player], undefined, dialogue)
          : await askFiring(battleOf(table), view, dialogue),
      ];
    },

    news(before, now) {
      const [old, seen] = [spectatorView(before.view), spectatorView(now.view)];
      const names = namesOf(now);
      const players: Player[] = [old.turn, opponent(old.turn)];
      const readies = players.filter((player) => seen.ready[player] && !old.ready[player]);
      const fire = players.flatMap((player) => {
        const shots = seen.shots[player].slice(old.shots[player].length);
        return shots.length > 0 ? describeShots(names[player], shots) : [];
      });
      const forfeit = old.forfeit ? undefined : seen.forfeit;
      return [
        ...readies.map((player) => `${names[player]}: ready.`),
        ...fire,
        ...(forfeit ? [describeAction(seen, names[forfeit.player])] : []),
      ];
    },

    result: (table, style) => [
      ...drawBoards(namesOf(table), table.view, style),
      '',
      style.colors.bold(`${plain(describeStatus(table.view, namesOf(table)))}.`),
    ],
  };
}
