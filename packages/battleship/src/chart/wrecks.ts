/*
 * Where the sunk ships lie, as far as a shooter can read it straight off the board. A sinking shot
 * completes a straight run of earlier hits. If only one such run could be the ship, it is a wreck,
 * and its cells are no longer open to the other sinkings. Where ships touch it can stay in doubt.
 */
import type { Rules } from '../game/rules.js';
import type { ReadShot } from '../game/shot.js';

/** A ship that has been announced as sunk. */
export interface Sinking {
  /** Its index in the fleet, if its name or its length is known. */
  readonly ship: number | undefined;
  /** The indices of its cells from the south-west end, if they are known. */
  readonly cells: readonly number[] | undefined;
}

/** Every sinking, in order. */
export function sinkings(rules: Rules, shots: readonly ReadShot[]): Sinking[] {
  const hits = new Map<number, ReadShot>();
  const open: { shot: ReadShot; runs: number[][] }[] = [];
  const lengths = new Set(rules.fleet.map((ship) => ship.length));
  for (const shot of shots) {
    if (shot.result === 'miss') continue;
    hits.set(shot.cell, shot);
    if (shot.result !== 'sunk') continue;
    const possible = shot.ship === undefined ? lengths : [rules.fleet[shot.ship]!.length];
    open.push({ shot, runs: [...possible].flatMap((length) => runsOf(rules, hits, shot, length)) });
  }

  const settled = new Set<(typeof open)[number]>();
  for (;;) {
    const certain = open.find((sinking) => sinking.runs.length === 1 && !settled.has(sinking));
    if (!certain) break;
    settled.add(certain);
    const taken = new Set(certain.runs[0]);
    for (const other of open) {
      if (other !== certain)
        other.runs = other.runs.filter((run) => !run.some((c) => taken.has(c)));
    }
  }

  const named = new Set(open.map(({ shot }) => shot.ship));
  return open.map(({ shot, runs }) => {
    const cells = runs.length === 1 ? runs[0] : undefined;
    if (shot.ship !== undefined || !cells) return { ship: shot.ship, cells };
    // Unnamed ships of one length are all alike, so the first one left stands for the wreck.
    const ship = rules.fleet.findIndex(({ length }, i) => length === cells.length && !named.has(i));
    named.add(ship);
    return { ship: ship < 0 ? undefined : ship, cells };
  });
}

/** The straight runs of this length that the sinking shot could have completed. */
function runsOf(
  rules: Rules,
  hits: ReadonlyMap<number, ReadShot>,
  sinker: ReadShot,
  length: number,
): number[][] {
  const { width, height } = rules;
  const belongs = (cell: number): boolean => {
    const hit = hits.get(cell);
    if (hit?.result !== 'hit') return false;
    return hit.ship === undefined || sinker.ship === undefined || hit.ship === sinker.ship;
  };
  const reach = (step: number, room: number): number => {
    let count = 0;
    while (count < room && belongs(sinker.cell + (count + 1) * step)) count++;
    return count;
  };
  const x = sinker.cell % width;
  const y = (sinker.cell - x) / width;
  const axes = [
    { step: 1, back: reach(-1, x), ahead: reach(1, width - 1 - x) },
    { step: width, back: reach(-width, y), ahead: reach(width, height - 1 - y) },
  ];
  const adjoining = axes.reduce((sum, { back, ahead }) => sum + back + ahead, 0);
  // Where ships cannot touch, every adjoining hit is part of this one.
  if (!rules.touching && adjoining !== length - 1) return [];
  if (length === 1) return [[sinker.cell]];
  const runs: number[][] = [];
  for (const { step, back, ahead } of axes) {
    const most = Math.min(back, length - 1);
    for (let before = Math.max(0, length - 1 - ahead); before <= most; before++) {
      runs.push(Array.from({ length }, (_, i) => sinker.cell + (i - before) * step));
    }
  }
  return runs;
}
