const PAGE_BITS = 12;
const PAGE = 1 << PAGE_BITS;

/**
 * A whole number of some bits for each row, 0 at first. It grows a page at a time, and a page of
 * zeros takes no room. Narrow columns can share their 32-bit words.
 */
export class Column {
  readonly #pages: (Int32Array | undefined)[];
  readonly #shift: number;
  readonly #bits: number;
  readonly #mask: number;

  /** With `beside`, it takes the bits above that column's. */
  constructor(bits = 30, beside?: Column) {
    this.#pages = beside ? beside.#pages : [];
    this.#shift = beside ? beside.#shift + beside.#bits : 0;
    this.#bits = bits;
    this.#mask = (1 << bits) - 1;
  }

  /** Whether it, and every column that shares its words, is still all 0. */
  get isEmpty(): boolean {
    return this.#pages.length === 0;
  }

  get(row: number): number {
    const index = row >> PAGE_BITS;
    const page = index < this.#pages.length ? this.#pages[index] : undefined;
    return page ? (page[row & (PAGE - 1)]! >> this.#shift) & this.#mask : 0;
  }

  /** For a row that is still 0, or a value that is not. */
  set(row: number, value: number): void {
    if (value === 0) return;
    const index = row >> PAGE_BITS;
    while (this.#pages.length <= index) this.#pages.push(undefined);
    const page = (this.#pages[index] ??= new Int32Array(PAGE));
    const at = row & (PAGE - 1);
    page[at] = (page[at]! & ~(this.#mask << this.#shift)) | (value << this.#shift);
  }
}
