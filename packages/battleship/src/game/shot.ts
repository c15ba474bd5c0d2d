import { checkKeys, isList, isRecord, quote, unexpected, within } from '@games/core';
import { BattleshipError, mustBe } from '../errors.js';
import { cellIndex, cellName, type Cell } from './cell.js';
import { rulesOf, type PresetName, type Rules } from './rules.js';

/** What a defender says to a shot. */
export interface Answer {
  /** Where the rules announce no sinking, a ship's last cell is a plain `hit`. */
  readonly result: 'miss' | 'hit' | 'sunk';
  /** The ship's name, where the rules have it announced. */
  readonly ship?: string;
}

/** A shot and its answer. */
export interface Shot extends Answer {
  /** The cell that was shot at. */
  readonly at: Cell;
}

/** All that a shooter knows of the other board: the rules, and the shots in the order fired. */
export interface View {
  /** The rules of the game. */
  readonly rules: Rules;
  /** The shooter's own shots with their answers, in the order fired. */
  readonly shots: readonly Shot[];
}

/** A view as a caller may give it, with a preset's name for its rules. */
export interface ViewInput extends Pick<View, 'shots'> {
  /** Rules, or a preset's name. */
  readonly rules: Rules | PresetName;
}

/** What the defender says when a shot hits the ship with this index, and perhaps sinks it. */
export function announce(
  rules: Pick<Rules, 'announce' | 'fleet'>,
  ship: number,
  sinks: boolean,
): Answer {
  const result = sinks && rules.announce !== 'hit' ? 'sunk' : 'hit';
  return isNamed(rules, result) ? { result, ship: rules.fleet[ship]!.name } : { result };
}

/** Whether the rules have the defender name the ship with this result. */
export function namesShip(rules: Rules | PresetName, result: Answer['result']): boolean {
  return isNamed(rulesOf(rules), checkResult(result));
}

function isNamed(rules: Pick<Rules, 'announce'>, result: Answer['result']): boolean {
  if (rules.announce === 'name-hit') return result !== 'miss';
  return rules.announce === 'name-sunk' && result === 'sunk';
}

/** A shot in the kernels' terms. */
export interface ReadShot {
  /** The cell's index. */
  readonly cell: number;
  readonly result: Answer['result'];
  /** The named ship's index in the fleet, if a name was given. */
  readonly ship: number | undefined;
}

/**
 * Checks the form of a caller's view, and returns its shots as indices. Whether the answers can
 * all be true is for the solver to say. A name may be left out where the rules announce one (the
 * shooter forgot it), and may be given where they do not (the defender let it slip).
 */
export function readView(view: ViewInput): ReadShot[] {
  if (!isRecord(view) || !('rules' in view && 'shots' in view)) {
    const found = isRecord(view) ? 'one without them' : quote(view);
    const message = `A view must be an object with rules and shots, such as playerView gives, but got ${found}.`;
    throw new BattleshipError('invalid-shot', message);
  }
  const rules = rulesOf(view.rules);
  const shots: unknown = view.shots;
  if (!isList(shots)) throw unexpected(BattleshipError, 'shots', 'a list', shots, 'invalid-shot');
  const fired = new Uint8Array(rules.width * rules.height);
  const read: ReadShot[] = [];
  const prefix = () => `Shot ${read.length + 1}: `;
  const place = () => ({ shot: read.length, path: `shots[${read.length}]` });
  return within(BattleshipError, prefix, place, () => {
    for (const shot of shots) {
      const next = readShot(rules, shot as Record<string, unknown>);
      if (fired[next.cell]) throw repeatedShot(cellName(rules, next.cell));
      fired[next.cell] = 1;
      read.push(next);
    }
    return read;
  });
}

/** How many shots of a caller's view hit. */
export function hitsIn(view: View): number {
  return readView(view).filter(({ result }) => result !== 'miss').length;
}

/** The error for a second shot at one cell. */
export function repeatedShot(cell: Cell): BattleshipError {
  const message = `${cell} has already been shot at: choose another cell.`;
  return new BattleshipError('repeated-shot', message, { cell });
}

function checkResult(result: unknown, cell?: Cell): Answer['result'] {
  if (result === 'miss' || result === 'hit' || result === 'sunk') return result;
  throw mustBe('invalid-shot', 'The result', 'miss, hit or sunk', result, { cell });
}

/** A game's `shot` events have the last two, and serve as shots. */
const SHOT_KEYS = ['at', 'result', 'ship', 'type', 'player'];

/** Throws unless a caller's value is a list of shots, under whichever rules. */
export function checkShots(shots: readonly Shot[]): void {
  const isShot = (shot: Shot) =>
    isRecord(shot) && typeof shot.at === 'string' && typeof (shot.ship ?? '') === 'string';
  if (!isList(shots) || ![...shots].every(isShot)) {
    throw new BattleshipError('invalid-shot', 'Expected a list of shots, each with at and result.');
  }
  for (const { at, result } of shots) checkResult(result, at);
}

function readShot(rules: Rules, shot: Readonly<Record<string, unknown>>): ReadShot {
  const fields = checkKeys(BattleshipError, 'A shot', shot, SHOT_KEYS, 'invalid-shot');
  const cell = cellIndex(rules, fields.at);
  const result = checkResult(fields.result, fields.at as Cell);
  const name = fields.ship;
  const invalid = (message: string) =>
    new BattleshipError('invalid-shot', message, { cell: cellName(rules, cell) });
  if (result === 'sunk' && rules.announce === 'hit') {
    throw invalid('These rules announce no sinking: the result must be miss or hit.');
  }
  if (name === undefined) return { cell, result, ship: undefined };
  if (result === 'miss') throw invalid('A miss names no ship.');
  const wanted = typeof name === 'string' && name.toLowerCase();
  let ship = rules.fleet.length - 1;
  while (ship >= 0 && rules.fleet[ship]!.name.toLowerCase() !== wanted) ship--;
  if (ship < 0) {
    const names = rules.fleet.slice(0, 12).map((known) => known.name);
    if (names.length < rules.fleet.length) names.push('…');
    throw invalid(`The fleet has no ship named ${quote(name)}: it has ${names.join(', ')}.`);
  }
  return { cell, result, ship };
}
