/* The rules once more, slowly and on plain lists of cells, sharing no code with the engine. */
import fc from 'fast-check';

const STEPS = { n: [0, 1], s: [0, -1], e: [1, 0], w: [-1, 0] };

const nameOf = ([x, y]) => `${'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[x]}${y + 1}`;

export const pointOf = (cell) => [cell.charCodeAt(0) - 65, Number(cell.slice(1)) - 1];

export function everyCell({ width, height }) {
  return Array.from({ length: width * height }, (_, i) =>
    nameOf([i % width, Math.floor(i / width)]),
  );
}

function pointsOf({ at, length, direction }) {
  const [x, y] = pointOf(at);
  const [dx, dy] = STEPS[direction];
  return Array.from({ length }, (_, i) => [x + i * dx, y + i * dy]);
}

export const cellsOf = (ship) => pointsOf(ship).map(nameOf);

/** Why the ship cannot join the others, as an error code. */
export function faultOf(rules, others, ship) {
  const points = pointsOf(ship);
  if (points.some(([x, y]) => x < 0 || y < 0 || x >= rules.width || y >= rules.height))
    return 'overhang';
  const distances = others
    .flatMap(pointsOf)
    .flatMap(([a, b]) => points.map(([x, y]) => Math.max(Math.abs(x - a), Math.abs(y - b))));
  if (distances.includes(0)) return 'overlap';
  return !rules.touching && distances.includes(1) ? 'touching' : undefined;
}

/** Every legal fleet, each once. */
export function* everyFleet(rules, placed = []) {
  const next = rules.fleet[placed.length];
  if (!next) return yield placed;
  for (const at of everyCell(rules)) {
    for (const direction of next.length === 1 ? ['e'] : ['e', 'n']) {
      const ship = { at, length: next.length, direction };
      if (!faultOf(rules, placed, ship)) yield* everyFleet(rules, [...placed, ship]);
    }
  }
}

export function afloat(fleet, fired) {
  return fleet.filter((ship) => cellsOf(ship).some((cell) => !fired.includes(cell))).length;
}

/** The shots at these cells, as the defender answers them. */
export function answered(rules, fleet, fired) {
  return fired.map((at, i) => {
    const index = fleet.findIndex((ship) => cellsOf(ship).includes(at));
    if (index < 0) return { at, result: 'miss' };
    const ship = rules.fleet[index].name;
    const sinks = afloat([fleet[index]], fired.slice(0, i + 1)) === 0;
    return {
      hit: { at, result: 'hit' },
      sunk: { at, result: sinks ? 'sunk' : 'hit' },
      'name-sunk': sinks ? { at, result: 'sunk', ship } : { at, result: 'hit' },
      'name-hit': { at, result: sinks ? 'sunk' : 'hit', ship },
    }[rules.announce];
  });
}

export const shipsOf = (lengths) => lengths.map((length, i) => ({ name: `ship ${i + 1}`, length }));

/** Small rule sets under every option, whether their fleets fit or not. */
export const anyRules = fc.record(
  {
    width: fc.integer({ min: 1, max: 5 }),
    height: fc.integer({ min: 1, max: 4 }),
    fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 }).map(shipsOf),
    touching: fc.boolean(),
    turn: fc.constantFrom('single', 'again', 'salvo'),
    announce: fc.constantFrom('hit', 'sunk', 'name-sunk', 'name-hit'),
  },
  { noNullPrototype: true },
);

export const fits = (rules) => !everyFleet(rules).next().done;

/** Rules that can be played, with an order in which each player shoots at every cell. */
export const anyBattle = anyRules.filter(fits).chain((rules) => {
  const cells = everyCell(rules);
  const order = fc.shuffledSubarray(cells, { minLength: cells.length });
  return fc.record({
    rules: fc.constant(rules),
    seed: fc.integer(),
    orders: fc.tuple(order, order),
  });
});
