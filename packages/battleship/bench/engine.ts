import {
  attack,
  createBoard,
  formatCell,
  placeShip,
  presets,
  randomFleet,
  shipCells,
  allSunk,
  apply,
  chart,
  createGame,
  isOver,
  opponent,
  playerView,
  type Action,
  type Rules,
  type Ship,
} from '@games/battleship';
import { createSave, formatSave, parseSave, type SavedGame } from '@games/battleship/save';
import { renderBoard } from '@games/battleship/svg';
import { GameBoard, type ShipType } from 'battleships-engine';
import { cpuSecondsEach } from './timing.js';

const { classic } = presets;
const PEER_SHIPS: ShipType[] = [
  'aircraft_carrier',
  'battleship',
  'destroyer',
  'submarine',
  'cruiser',
];
const VARIED_GAMES = 200;

/** Every cell once, with one of the fleet's cells last, so that a game takes them all. */
function longestGame(rules: Rules, fleet: readonly Ship[]): string[] {
  const last = shipCells(fleet[0]!, rules)[0]!;
  const count = rules.width * rules.height;
  const cells = Array.from({ length: count }, (_, i) => {
    const cell = (i * 37) % count;
    return formatCell({ x: cell % rules.width, y: Math.floor(cell / rules.width) });
  });
  return [...cells.filter((cell) => cell !== last), last];
}

function pointOf(cell: string) {
  return { x: cell.charCodeAt(0) - 64, y: Number(cell.slice(1)) };
}

function perSecond(seconds: number): string {
  return Math.round(1 / seconds).toLocaleString('en');
}

function sideBySide(ours: (i: number) => unknown, peer: (i: number) => unknown, target: number) {
  const [mine, theirs] = cpuSecondsEach([ours, peer]) as [number, number];
  const ratio = `${(theirs / mine).toFixed(1)}×`;
  return { 'ours /s': perSecond(mine), 'peer /s': perSecond(theirs), ratio, target: `${target}×` };
}

/** Boards and random fleets, beside the npm package battleships-engine. */
export function benchBesidePeer(): void {
  const games = Array.from({ length: VARIED_GAMES }, (_, seed) => {
    // The peer takes only ships that do not touch.
    const fleet = randomFleet({ ...classic, touching: false }, { seed });
    const shots = longestGame(classic, fleet);
    const peerFleet = fleet.map(({ at, direction }, i) => ({
      type: PEER_SHIPS[i]!,
      coords: pointOf(at),
      direction: direction === 'e' ? ('hor' as const) : ('vert' as const),
    }));
    return { fleet, shots, peerFleet, peerShots: shots.map(pointOf) };
  });
  const ourGame = (i: number) => {
    const { fleet, shots } = games[i % VARIED_GAMES]!;
    let board = createBoard();
    for (const ship of fleet) board = placeShip(board, ship);
    for (const cell of shots) board = attack(board, cell);
    if (!allSunk(board)) throw new Error('Our game did not end.');
  };
  const peerGame = (i: number) => {
    const { peerFleet, peerShots } = games[i % VARIED_GAMES]!;
    const board = new GameBoard();
    for (const ship of peerFleet) board.placeShip(ship);
    for (const point of peerShots) board.receiveAttack(point);
    if (!board.hasLost()) throw new Error("The peer's game did not end.");
  };
  console.log('Beside battleships-engine, in CPU time');
  console.table({
    '5 ships and 100 shots': sideBySide(ourGame, peerGame, 2),
    'random fleet': sideBySide(
      (seed) => randomFleet(classic, { seed }),
      () => new GameBoard().randomlyPlaceShips(),
      50,
    ),
  });
}

function fullGame(rules: Rules): SavedGame {
  const fleets = [randomFleet(rules, { seed: 1 }), randomFleet(rules, { seed: 2 })] as const;
  const cells = [longestGame(rules, fleets[1]), longestGame(rules, fleets[0])];
  const actions: Action[] = [];
  for (let state = createGame({ rules, fleets }); !isOver(state);) {
    const player = state.turn;
    const at = cells[player]![state.boards[opponent(player)].shots.length]!;
    actions.push({ type: 'fire', player, at });
    state = apply(state, actions.at(-1)!);
  }
  return createSave({
    rules,
    setup: { seats: [{ name: 'Ann' }, { name: 'Bo' }], fleets },
    actions,
  });
}

/** Every feature outside the solver, on a small board, the usual ones and the largest. */
export function benchFeatures(): void {
  const twenty = Array.from({ length: 20 }, (_, i) => ({ name: `ship ${i}`, length: 2 + (i % 4) }));
  const boards: Record<string, Rules> = {
    '6 × 6': { ...classic, width: 6, height: 6, fleet: classic.fleet.slice(2) },
    classic,
    seaBattle: presets.seaBattle,
    '26 × 26, 20 ships': { ...classic, width: 26, height: 26, fleet: twenty },
  };
  const rows = Object.entries(boards).map(([name, rules]) => {
    const save = fullGame(rules);
    const text = formatSave(save);
    const start = createGame({ rules, fleets: save.setup.fleets });
    const view = playerView(save.actions.slice(0, -1).reduce(apply, start), 0);
    const features = {
      randomFleet: (seed: number) => randomFleet(rules, { seed }),
      'whole game': () => save.actions.reduce(apply, start),
      'with views': () => {
        for (let state = start, turn = 0; !isOver(state); turn++) {
          playerView(state, state.turn);
          state = apply(state, save.actions[turn]!);
        }
      },
      chart: () => chart(view),
      formatSave: () => formatSave(save),
      parseSave: () => parseSave(text),
      renderBoard: () => renderBoard(view),
    };
    const times = cpuSecondsEach(Object.values(features), 0.15);
    const cells = Object.keys(features).map((feature, i) => [
      feature,
      Number((times[i]! * 1e6).toPrecision(3)),
    ]);
    return [name, Object.fromEntries(cells)] as const;
  });
  console.log('Microseconds of CPU time a call; the game shoots at every cell');
  console.table(Object.fromEntries(rows));
}
