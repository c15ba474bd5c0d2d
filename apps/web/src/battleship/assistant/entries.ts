// Changes to the assistant's notes. They store what the person said, whether or not it can be true.
import type { Cell, Shot } from '@games/battleship';
import type { Notes } from '@games/battleship/save';

type Change = Partial<Pick<Notes, 'actions' | 'salvo'>>;

/** How many shots the person calls in a turn. */
export function salvoSize({ rules, salvo }: Notes): number {
  return rules.turn === 'salvo' ? (salvo?.size ?? rules.fleet.length) : 1;
}

/** The cells of a called salvo that still await their answers. */
export function unanswered({ actions, salvo }: Notes): Cell[] {
  if (!salvo) return [];
  const open = salvo.called.filter((cell) => !actions.some(({ at }) => at === cell));
  return salvo.called.length - open.length < salvo.size ? open : [];
}

/**
 * Adds a shot. The first answer to a salvo also stores `aim`, the cells that were called with it.
 * A shot of the person's own choosing takes the place of the last of those.
 */
export function add(notes: Notes, shot: Shot, aim: readonly Cell[]): Change {
  const actions = [...notes.actions, shot];
  if (notes.rules.turn !== 'salvo') return { actions };
  const open = unanswered(notes);
  const cells = open.length > 0 ? notes.salvo!.called : aim;
  const dropped = (open.length > 0 ? open : aim).at(-1);
  const called = cells.includes(shot.at)
    ? cells
    : [...cells.filter((at) => at !== dropped), shot.at];
  return { actions, salvo: { size: salvoSize(notes), called } };
}

/** Puts a shot, perhaps at another cell, in the place of an entry. */
export function correct({ actions, salvo }: Notes, index: number, shot: Shot): Change {
  const changed = { actions: actions.with(index, shot) };
  if (!salvo) return changed;
  const called = salvo.called.map((cell) => (cell === actions[index]!.at ? shot.at : cell));
  return { ...changed, salvo: { ...salvo, called: [...new Set(called)] } };
}

export function remove({ actions }: Notes, index: number): Change {
  return { actions: actions.toSpliced(index, 1) };
}

/** Changes the size of the salvo in hand, or else of the next. */
export function resizeSalvo(notes: Notes, size: number): Change {
  return { salvo: { size, called: unanswered(notes).length > 0 ? notes.salvo!.called : [] } };
}
