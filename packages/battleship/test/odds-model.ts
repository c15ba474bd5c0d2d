/* Odds by brute force: every fleet is shot at, and kept if it answers as the view says. */
import fc from 'fast-check';
import {
  answered,
  anyRules,
  cellsOf,
  everyCell,
  everyFleet,
  fits,
  shipsOf,
} from './rules-model.js';

/** The fleets that give these answers. A shot without a name agrees with any name. */
export function agreeing({ rules, shots }, fleets = [...everyFleet(rules)]) {
  const fired = shots.map(({ at }) => at);
  const telling = { ...rules, announce: 'name-hit' };
  const missed = shots.filter(({ result }) => result === 'miss').map(({ at }) => at);
  const clear = (ship) => !cellsOf(ship).some((cell) => missed.includes(cell));
  return fleets.filter(
    (fleet) =>
      fleet.every(clear) &&
      answered(telling, fleet, fired).every(({ result, ship }, i) => {
        const said = rules.announce === 'hit' && result === 'sunk' ? 'hit' : result;
        return said === shots[i].result && (shots[i].ship ?? ship) === ship;
      }),
  );
}

export function bruteOdds(view) {
  const fleets = agreeing(view);
  const counts = Object.fromEntries(everyCell(view.rules).map((cell) => [cell, 0]));
  for (const fleet of fleets) for (const cell of fleet.flatMap(cellsOf)) counts[cell]++;
  const cells = Object.entries(counts).map(([cell, count]) => [cell, count / fleets.length]);
  return { layouts: fleets.length, cells: Object.fromEntries(cells) };
}

/** Four or five ships on boards so small that their layouts can still be listed quickly. */
const crowdedRules = fc
  .tuple(
    anyRules,
    fc.constantFrom(
      [3, 3, 3, 2, 2, 1],
      [4, 2, 3, 2, 2, 1],
      [2, 5, 4, 3, 2, 1],
      [3, 3, 3, 2, 2, 1, 1],
      [1, 8, 2, 2, 2, 1, 1],
    ),
  )
  .map(([rules, [width, height, ...lengths]]) => {
    return { ...rules, width, height, touching: true, fleet: shipsOf(lengths) };
  });

/** Roughly how many fleets brute force has to try, at most. */
const size = ({ width, height, fleet }) => (width * height) ** fleet.length;

/** A true view of some fleet under any options, part of the way through a game. */
export const anyView = fc
  .oneof({ arbitrary: anyRules.filter((rules) => size(rules) < 2000), weight: 6 }, crowdedRules)
  .filter(fits)
  .chain((rules) => fc.tuple(fc.constant(rules), fc.nat(), fc.shuffledSubarray(everyCell(rules))))
  .map(([rules, pick, fired]) => {
    const fleets = [...everyFleet(rules)];
    return { rules, shots: answered(rules, fleets[pick % fleets.length], fired) };
  });

/** `'E5 A1x B1#destroyer'` is a miss, a hit and a named sinking. */
export function shotsOf(text) {
  return text.split(' ').map((word) => {
    const [, at, mark, ship] = /^([A-Z]\d+)([x#]?)(.*)$/.exec(word);
    return { at, result: { '': 'miss', x: 'hit', '#': 'sunk' }[mark], ...(ship && { ship }) };
  });
}
