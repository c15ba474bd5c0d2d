const collator = new Intl.Collator('en', { sensitivity: 'accent' });

/** A sentence for a form in which two names differ only in case or spacing, if any do. */
export function sameNames(names: readonly string[]): string | undefined {
  const tidy = names.map((name) => name.trim().replace(/\s+/g, ' ')).filter(Boolean);
  const shared = tidy.find((name, index) =>
    tidy.slice(index + 1).some((other) => collator.compare(name, other) === 0),
  );
  return shared && `More than one player is called ${shared}. Add an initial to tell them apart.`;
}
