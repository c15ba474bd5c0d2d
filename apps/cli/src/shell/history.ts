/** A replay draws every step of one save. This plays each save through only once. */
export function keptHistory<Save extends object, State>(
  playThrough: (save: Save) => readonly State[],
): (save: Save) => readonly State[] {
  const histories = new WeakMap<Save, readonly State[]>();
  return (save) => {
    const states = histories.get(save) ?? playThrough(save);
    histories.set(save, states);
    return states;
  };
}
