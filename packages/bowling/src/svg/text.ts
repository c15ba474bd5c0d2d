import stringWidth from 'string-width';

/** The font is the reader's, so widths are estimates, in ems, that err on the wide side. */
function emsOf(letter: string): number {
  if (stringWidth(letter) > 1) return 1.15;
  if (/^[MWmw@%]/.test(letter)) return 1;
  return /^[ fijlrtI.,'-]/.test(letter) ? 0.45 : /^[a-z\d]/.test(letter) ? 0.68 : 0.8;
}

/** Text that fits a width: set smaller if need be, down to two thirds, and then cut short. */
export function fit(text: string, width: number, size: number): { text: string; size: number } {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const widths = letters.map(emsOf);
  const ems = widths.reduce((a, b) => a + b, 0);
  const smallest = Math.ceil((size * 2) / 3);
  if (ems * smallest <= width) return { text, size: Math.min(size, Math.floor(width / ems)) };

  let room = width / smallest - 1;
  const kept = letters.filter((_, i) => (room -= widths[i]!) >= 0);
  return { text: `${kept.join('')}…`, size: smallest };
}
