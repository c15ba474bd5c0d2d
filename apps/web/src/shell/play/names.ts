const collator = new Intl.Collator('en', { sensitivity: 'accent' });

const isSameName = (a: string, b: string) => collator.compare(a, b) === 0;

/** A sentence for a form in which two names differ only in case or spacing, if any do. */
export function sameNames(names: readonly string[]): string | undefined {
  const tidy = names.map((name) => name.trim().replace(/\s+/g, ' ')).filter(Boolean);
  const shared = tidy.find((name, index) =>
    tidy.slice(index + 1).some((other) => isSameName(name, other)),
  );
  return shared && `More than one player is called ${shared}. Add an initial to tell them apart.`;
}
