/* Which answers can be true: of the next shot, and of those that were given. */
import { BattleshipError } from '../errors.js';
import { checkFit, spareCells } from '../fleet/fit.js';
import { cellIndex, cellName, type Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import {
  announce,
  repeatedShot,
  type Answer,
  type ReadShot,
  type ViewInput,
} from '../game/shot.js';
import { workOnly } from './counting/budget.js';
import { constraintsOf } from './counting/constraints.js';
import { hasLayout } from './counting/impossible.js';
import { positionOf } from './position.js';

/** An entry that may be the slip which makes a view's answers impossible. */
export interface Conflict {
  /** Its index in the view's shots. */
  readonly shot: number;
  /** The cell that it was fired at. */
  readonly at: Cell;
  /** The answers in its place that would end the conflict. */
  readonly instead: readonly Answer[];
}

/** The budget of one search for a layout, or for the proof that there is none. */
const PROOF_WORK = 2_000_000;

/** The budgets of all such searches of one call. */
const ANSWERS_WORK = 12 * PROOF_WORK;
const CONFLICTS_WORK = 50 * PROOF_WORK;

function isPossible(rules: Rules, shots: readonly ReadShot[], work = PROOF_WORK) {
  return hasLayout(constraintsOf(rules, shots), workOnly(Math.min(work, PROOF_WORK)));
}

/** The answers at a cell that pass a test, which is told its share of all the tests. */
function answersThat(
  rules: Rules,
  shots: readonly ReadShot[],
  cell: number,
  test: (shot: ReadShot, share: number) => boolean | undefined,
): Answer[] {
  const named = new Set(shots.map(({ ship }) => ship));
  const answers = new Map<string, { answer: Answer; kind: string }>();
  const kinds = new Map<string, ReadShot>();
  const add = (answer: Answer, index?: number) => {
    const { result } = answer;
    const ship = answer.ship === undefined ? undefined : index;
    // Ships of one length that no answer has named are alike, so one test serves for them all.
    const which =
      ship === undefined ? '' : named.has(ship) ? ship : `of ${rules.fleet[ship]!.length}`;
    const kind = `${result} ${which}`;
    answers.set(`${result} ${ship ?? ''}`, { answer, kind });
    kinds.set(kind, { cell, result, ship });
  };
  add({ result: 'miss' });
  const sunk = new Set(
    shots.map((shot) => shot.result === 'sunk' && shot.cell !== cell && shot.ship),
  );
  for (const sinks of [false, true]) {
    // No ship sinks twice.
    for (const ship of rules.fleet.keys())
      if (!sinks || !sunk.has(ship)) add(announce(rules, ship, sinks), ship);
  }
  const share = 1 / kinds.size;
  for (const [kind, shot] of kinds) if (!test(shot, share)) kinds.delete(kind);
  return [...answers.values()].filter(({ kind }) => kinds.has(kind)).map(({ answer }) => answer);
}

/**
 * The answers that a shot at this cell could still get, with a ship's name where the rules
 * announce one. An answer is left out only if it is proved impossible.
 *
 * @example possibleAnswers({ rules: presets.classic, shots: [] }, 'A1'); // miss or hit
 */
export function possibleAnswers(view: ViewInput, at: Cell): Answer[] {
  const { rules, shots } = positionOf(view);
  const cell = cellIndex(rules, at);
  if (shots.some((shot) => shot.cell === cell)) throw repeatedShot(cellName(rules, cell));
  checkPossible(rules, shots);
  return answersThat(
    rules,
    shots,
    cell,
    (shot, share) => isPossible(rules, [...shots, shot], ANSWERS_WORK * share) !== false,
  );
}

/**
 * Where the slip may be, if no layout agrees with the answers: each entry whose correction alone
 * would make them all possible. If it takes more than one, the list is for the first impossible
 * answer. It is empty if there is none.
 *
 * @example conflicts({ rules, shots: parseShots('A1 hit, B1 miss, A2 miss', rules) }); // all three
 */
export function conflicts(view: ViewInput): Conflict[] {
  const { rules, shots } = positionOf(view);
  spareCells(rules);
  if (isPossible(rules, shots) !== false) return [];
  const first = firstImpossible(rules, shots);
  for (const told of [shots, shots.slice(0, first + 1)]) {
    const found = correctionsOf(rules, told, first);
    if (found.length > 0) return found;
  }
  return [{ shot: first, at: cellName(rules, shots[first]!.cell), instead: [] }];
}

/** The entries up to `last` that have another answer with which a layout is found. */
function correctionsOf(rules: Rules, shots: readonly ReadShot[], last: number): Conflict[] {
  // Each try reads every shot for every ship. Where that alone is too much, the latest go first.
  const entries = Math.min(
    last + 1,
    Math.ceil(CONFLICTS_WORK / (10 * shots.length * rules.fleet.length ** 2)),
  );
  const found: Conflict[] = [];
  for (let index = last + 1 - entries; index <= last; index++) {
    const { cell } = shots[index]!;
    const instead = answersThat(rules, shots, cell, (shot, share) =>
      isPossible(rules, shots.with(index, shot), (CONFLICTS_WORK * share) / entries),
    );
    if (instead.length > 0) found.push({ shot: index, at: cellName(rules, cell), instead });
  }
  return found;
}

/** Throws if the fleet is proved not to fit, or the shots to contradict each other. */
export function checkPossible(rules: Rules, shots: readonly ReadShot[], deadline = Infinity): void {
  spareCells(rules);
  const budget = { work: PROOF_WORK, deadline };
  if (hasLayout(constraintsOf(rules, shots), budget) === false) throw contradiction(rules, shots);
}

/** The first shot that no layout agrees with. More shots never undo that, so halve the list. */
function firstImpossible(rules: Rules, shots: readonly ReadShot[]): number {
  let possible = 0;
  let impossible = shots.length;
  while (impossible - possible > 1) {
    const middle = (possible + impossible) >> 1;
    if (isPossible(rules, shots.slice(0, middle)) === false) impossible = middle;
    else possible = middle;
  }
  if (possible === 0) checkFit(rules);
  return possible;
}

/** The error for shots that no layout agrees with. */
export function contradiction(rules: Rules, shots: readonly ReadShot[]): BattleshipError {
  const shot = firstImpossible(rules, shots);
  const { cell, result, ship } = shots[shot]!;
  const at = cellName(rules, cell);
  const name = ship === undefined ? 'a ship' : `the ${rules.fleet[ship]!.name}`;
  const claim = { miss: 'be a miss', hit: `hit ${name}`, sunk: `sink ${name}` }[result];
  const afloat = result === 'hit' && rules.announce !== 'hit' ? ' that stays afloat' : '';
  return new BattleshipError(
    'contradiction',
    `Shot ${shot + 1}: ${at} cannot ${claim}${afloat}, since no layout of the fleet agrees with that and the shots before it. Check this answer and the earlier ones.`,
    { cell: at, shot, path: `shots[${shot}]` },
  );
}
