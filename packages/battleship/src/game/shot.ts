import { cellIndex, cellName, type Cell } from './cell.js';
import { BattleshipError, isObject, quote } from '../errors.js';
import { checkRules, type Rules } from './rules.js';

/** What a defender says to a shot. */
export interface Answer {
  readonly result: 'miss' | 'hit' | 'sunk';
  /** The ship's name, where the rules have it announced. */
  readonly ship?: string;
}

/** A shot and its answer. */
export interface Shot extends Answer {
  readonly at: Cell;
}

/** All that a shooter knows of the other board: the rules, and the shots in the order fired. */
export interface View {
  readonly rules: Rules;
  readonly shots: readonly Shot[];
}

/** What the defender says when a shot hits the ship with this index, and perhaps sinks it. */
export function announce(
  rules: Pick<Rules, 'announce' | 'fleet'>,
  ship: number,
  sinks: boolean,
): Answer {
  const result = sinks && rules.announce !== 'hit' ? 'sunk' : 'hit';
  return namesShip(rules, result) ? { result, ship: rules.fleet[ship]!.name } : { result };
}

/** Whether the rules have the defender name the ship with this result. */
function namesShip(rules: Pick<Rules, 'announce'>, result: Answer['result']): boolean {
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
export function readView(view: View): ReadShot[] {
  if (!isObject(view) || !('rules' in view && 'shots' in view)) {
    const found = isObject(view) ? 'one without them' : quote(view);
    const message = `A view must be an object with rules and shots, such as playerView gives, not ${found}.`;
    throw new BattleshipError('invalid-shot', message);
  }
  const { rules } = view;
  const shots: unknown = view.shots;
  checkRules(rules);
  if (!Array.isArray(shots)) {
    const message = `shots must be a list, not ${quote(shots)}.`;
    throw new BattleshipError('invalid-shot', message, { path: 'shots' });
  }
  const fired = new Uint8Array(rules.width * rules.height);
  const read: ReadShot[] = [];
  try {
    for (const shot of shots) {
      const next = readShot(rules, shot);
      if (fired[next.cell]) throw repeatedShot(cellName(rules, next.cell));
      fired[next.cell] = 1;
      read.push(next);
    }
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    const shot = read.length;
    throw new BattleshipError(error.code, `Shot ${shot + 1}: ${error.message}`, {
      ...(error.cell === undefined ? {} : { cell: error.cell }),
      shot,
      path: `shots[${shot}]`,
    });
  }
  return read;
}

/** The error for a second shot at one cell. */
export function repeatedShot(cell: Cell): BattleshipError {
  const message = `${cell} has already been shot at: choose another cell.`;
  return new BattleshipError('repeated-shot', message, { cell });
}

function readShot(rules: Rules, shot: unknown): ReadShot {
  if (!isObject(shot)) {
    const message = `A shot must be an object with at and result, not ${quote(shot)}.`;
    throw new BattleshipError('invalid-shot', message);
  }
  const cell = cellIndex(rules, shot.at);
  const invalid = (message: string) =>
    new BattleshipError('invalid-shot', message, { cell: cellName(rules, cell) });
  const { result, ship: name } = shot;
  if (result !== 'miss' && result !== 'hit' && result !== 'sunk') {
    throw invalid(`The result must be miss, hit or sunk, not ${quote(result)}.`);
  }
  if (result === 'sunk' && rules.announce === 'hit') {
    throw invalid('These rules announce no sinking: the result must be miss or hit.');
  }
  if (name === undefined) return { cell, result, ship: undefined };
  if (result === 'miss') throw invalid('A miss names no ship.');
  const wanted = typeof name === 'string' && name.toLowerCase();
  const ship = rules.fleet.findIndex((known) => known.name.toLowerCase() === wanted);
  if (ship < 0) {
    const names = rules.fleet.slice(0, 12).map((known) => known.name);
    if (names.length < rules.fleet.length) names.push('…');
    throw invalid(`The fleet has no ship named ${quote(name)}: it has ${names.join(', ')}.`);
  }
  return { cell, result, ship };
}
