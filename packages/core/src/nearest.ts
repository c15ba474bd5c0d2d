/**
 * The name that someone who wrote `word` most likely meant: the one that has the most letters in
 * common with it, for its length. `names` is short and not empty, so this does as well as an edit
 * distance, whose library would be a tenth of a bundle that only scores bowling.
 */
export function nearest(word: string, names: readonly string[]): string {
  // The manual calls rules by these words too, and no spelling would lead from them to the key.
  const written = /^(preset|variant)$/.test(word) ? 'rules' : word.toLowerCase();
  function likeness(name: string): number {
    let unmatched = written;
    for (const letter of name.toLowerCase()) unmatched = unmatched.replace(letter, '');
    return (written.length - unmatched.length) / (name.length + written.length);
  }
  return names.reduce((best, name) => (likeness(name) > likeness(best) ? name : best));
}
