const PAGE_BITS = 12;
const PAGE = 1 << PAGE_BITS;

/** A whole number for each row, 0 at first. It grows a page at a time, and zeros take no room. */
export class Column {
  readonly #pages: (Int32Array | undefined)[] = [];

  get(row: number): number {
    const index = row >> PAGE_BITS;
    const page = index < this.#pages.length ? this.#pages[index] : undefined;
    return page ? page[row & (PAGE - 1)]! : 0;
  }

  /** For a row that is still 0, or a value that is not. */
  set(row: number, value: number): void {
    if (value === 0) return;
    const index = row >> PAGE_BITS;
    while (this.#pages.length <= index) this.#pages.push(undefined);
    (this.#pages[index] ??= new Int32Array(PAGE))[row & (PAGE - 1)] = value;
  }
}
