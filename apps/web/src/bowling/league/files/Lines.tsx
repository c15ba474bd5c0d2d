const linesShown = 200;

/** A counted list that scrolls within itself. An empty one is not shown. */
export function Lines({ title, lines }: { title: string; lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <div className="league-lines">
      <strong>
        {title} ({lines.length.toLocaleString('en')})
      </strong>
      <ul tabIndex={0} aria-label={title}>
        {lines.slice(0, linesShown).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {lines.length > linesShown && <li>And {lines.length - linesShown} more.</li>}
      </ul>
    </div>
  );
}
