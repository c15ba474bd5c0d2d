/** Game scores in order, against the average. Placed in percentages, so its text never scales. */
export function ScoreChart({ scores, average }: { scores: readonly number[]; average: number }) {
  const [least, most] = [Math.min(...scores, average), Math.max(...scores, average)];
  const step = most - least > 90 ? 50 : 25;
  const bottom = Math.floor(least / step) * step;
  const top = (Math.floor(most / step) + 1) * step;
  const ticks = Array.from({ length: (top - bottom) / step + 1 }, (_, i) => bottom + i * step);

  const x = (index: number) => `${(100 * (index + 0.5)) / scores.length}%`;
  const y = (score: number) => `${(100 * (top - score)) / (top - bottom)}%`;
  const best = scores.lastIndexOf(Math.max(...scores));

  return (
    <figure className="bowl-chart">
      <svg role="img" aria-label={`Scores, oldest first: ${scores.join(', ')}`}>
        {ticks.map((tick) => (
          <g key={tick} className="tick">
            <line x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x="-8" y={y(tick)}>
              {tick}
            </text>
          </g>
        ))}
        <line className="average" x2="100%" y1={y(average)} y2={y(average)} />
        {scores.slice(1).map((score, i) => (
          <line
            key={i}
            className="trend"
            x1={x(i)}
            y1={y(scores[i]!)}
            x2={x(i + 1)}
            y2={y(score)}
          />
        ))}
        {scores.map((score, i) => (
          <circle key={i} cx={x(i)} cy={y(score)} r={i === best ? 6 : 4}>
            <title>{score}</title>
          </circle>
        ))}
        <text className="best" x={x(best)} y={y(scores[best]!)} dy="-11">
          {scores[best]}
        </text>
      </svg>
      <figcaption className="hint">Average {average}</figcaption>
    </figure>
  );
}
