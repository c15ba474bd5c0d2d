import {
  apply,
  chart,
  describeRules,
  parseShip,
  randomFleet,
  type Action,
  type Fleet,
  type Player,
  type State,
} from '@games/battleship';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { shorten, sideBySide } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import { drawPanel } from './draw.js';

const LISTED_SHIPS = 10;
const NAME_WIDTH = 24;

function drawHarbour(state: State, player: Player, name: string, { screen }: Dialogue): string[] {
  const { colors, columns } = screen;
  const board = state.boards[player];
  const placed = board.fleet.length;
  const from = Math.max(0, placed + 1 - LISTED_SHIPS);
  const list = state.rules.fleet.slice(from, from + LISTED_SHIPS).map((ship, i) => {
    const line = `${shorten(plain(ship.name), NAME_WIDTH)} (${ship.length})`;
    if (from + i === placed) return colors.bold(`> ${line}`);
    return from + i < placed ? colors.dim(`✓ ${line}`) : `  ${line}`;
  });
  return [
    ...sideBySide([drawPanel(name, { ...chart(board), fleet: [] }, colors), ['', ...list]], {
      columns,
    }),
    '',
    ...describeRules(state.rules)
      .split(/(?<=\.) /)
      .map(colors.dim),
    '',
    'Type a cell and a direction (n, s, e, w), such as "B2 e". Also: random, undo.',
  ];
}

/** Asks a person for the next step in placing a fleet. `seed` is for a random one. */
export function askPlacing(
  state: State,
  player: Player,
  name: string,
  seed: number | undefined,
  dialogue: Dialogue,
): Promise<Action> {
  const { rules } = state;
  const fleet: Fleet = state.boards[player].fleet.map(({ at, length, direction }) => ({
    at,
    length,
    direction,
  }));
  const next = rules.fleet[fleet.length];
  const place = (ships: Fleet): Action => ({ type: 'place', player, fleet: ships });

  function read(answer: string): Action {
    if (/^(r|random)$/i.test(answer) || (answer === '' && fleet.length === 0)) {
      return place(randomFleet(rules, { seed }));
    }
    if (/^(u|undo)$/i.test(answer)) {
      if (fleet.length === 0) throw new InputError('There is nothing to undo.');
      return place(fleet.slice(0, -1));
    }
    if (next) return place([...fleet, parseShip(answer, rules, { length: next.length })]);
    if (/^(|y|yes|ready)$/i.test(answer)) return { type: 'ready', player };
    throw new InputError('All ships are placed. Press Enter to start, or type random or undo.');
  }

  dialogue.screen.show(drawHarbour(state, player, name, dialogue));
  const usual = fleet.length === 0 ? ' [random]' : '';
  const question = next
    ? `Place the ${plain(next.name)} (${next.length})${usual}:`
    : 'Press Enter to start:';
  return dialogue.ask(question, (answer) => {
    const action = read(answer);
    apply(state, action);
    return action;
  });
}
