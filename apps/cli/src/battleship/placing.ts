import {
  chart,
  describeRules,
  parseShip,
  randomFleet,
  type Action,
  type Cell,
  type Fleet,
  type PlayerView,
} from '@games/battleship';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { roomLeft, shorten, sideBySide, widthOf } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Style } from '../shell/terminal.js';
import { drawPanel } from './draw.js';
import { legal } from './legal.js';
import { LOOK_HELP, readLook } from './window.js';

const LISTED_SHIPS = 10;
const NAME_WIDTH = 24;
const GAP = 4;

const HELP = [
  'B2 e        lays the ship from B2 towards the east; the others are n, s and w',
  'random      places the whole fleet for you',
  LOOK_HELP,
  'undo        takes the last ship away',
  'quit        stops for now; the game is saved after every ship',
];

function drawHarbour(
  { rules, own: board }: PlayerView,
  { name, look }: { name: string; look: Cell | undefined },
  style: Style,
): string[] {
  const { colors, columns } = style;
  const placed = board.fleet.length;
  const from = Math.max(0, placed + 1 - LISTED_SHIPS);
  const list = rules.fleet.slice(from, from + LISTED_SHIPS).map((ship, i) => {
    const line = `${shorten(plain(ship.name), NAME_WIDTH)} (${ship.length})`;
    if (from + i === placed) return colors.bold(`> ${line}`);
    return from + i < placed ? colors.dim(`✓ ${line}`) : `  ${line}`;
  });
  const below = [
    '',
    ...describeRules(rules)
      .split(/(?<=\.) /)
      .map(colors.dim),
    '',
    'Type a cell and a direction, such as "B2 e". Also: random, undo, look, help.',
  ];
  const focus = look ?? board.fleet.at(-1)?.at ?? 'A1';
  const room = roomLeft(style, below, GAP + Math.max(...list.map(widthOf)));
  const panel = drawPanel({ title: name, chart: { ...chart(board), fleet: [] }, focus }, room);
  return [...sideBySide([panel, ['', ...list]], { columns, gap: GAP }), ...below];
}

/** Asks a person for the next step in placing a fleet. `seed` is for a random one. */
export async function askPlacing(
  view: PlayerView,
  name: string,
  seed: number | undefined,
  dialogue: Dialogue,
): Promise<Action> {
  const { rules, player } = view;
  const fleet: Fleet = view.own.fleet.map(({ at, length, direction }) => ({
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

  const usual = fleet.length === 0 ? ' [random]' : '';
  const question = next
    ? `Place the ${plain(next.name)} (${next.length})${usual}:`
    : 'Press Enter to start:';
  for (let look: Cell | undefined; ;) {
    dialogue.screen.show(drawHarbour(view, { name, look }, dialogue.screen));
    const wish = await dialogue.ask(
      question,
      (answer) => readLook(answer, rules) ?? legal(view, read(answer)),
      HELP,
    );
    if (typeof wish !== 'string') return wish;
    look = wish;
  }
}
