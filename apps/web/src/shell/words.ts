const list = new Intl.ListFormat('en-GB');

/** "Ada, Ben and Cleo". */
export const listed = (names: Iterable<string>) => list.format(names);

/** "1 game", "1,200 games". */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
