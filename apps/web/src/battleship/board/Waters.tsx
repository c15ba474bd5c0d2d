import type { Chart } from '@games/battleship';
import type { ComponentProps, CSSProperties } from 'react';
import { Hull, Sea } from './Sea.js';

/** A ship on its own, lying east. */
export function Silhouette({ length, sunk = false }: { length: number; sunk?: boolean }) {
  return (
    <svg
      className="bs-silhouette"
      viewBox={`0 0 ${length} 1`}
      style={{ '--length': length } as CSSProperties}
      aria-hidden
    >
      <Hull
        ship={{ at: 'A1', length, direction: 'e' }}
        size={{ width: length, height: 1 }}
        className={sunk ? 'sunk' : ''}
      />
      {sunk && <path className="bs-strike" d={`M.1 .9L${length - 0.1} .1`} />}
    </svg>
  );
}

/** A fleet in miniature, with the sunk ships struck out. */
export function FleetStatus({ chart, label }: { chart: Chart; label: string }) {
  return (
    <ul className="bs-fleet" aria-label={label}>
      {chart.fleet.map(({ name, length, sunk }) => (
        <li key={name} title={name}>
          <Silhouette length={length} sunk={sunk} />
          <span className="sr-only">{`${name}, ${length} long${sunk ? ', sunk' : ''}`}</span>
        </li>
      ))}
    </ul>
  );
}

/** One side of the battle: whose waters, the board, and what is left of the fleet. */
export function Waters({
  className = '',
  ...sea
}: ComponentProps<typeof Sea> & { className?: string }) {
  return (
    <section className={`bs-waters ${className}`}>
      <h2>{sea.label}</h2>
      <FleetStatus chart={sea.chart} label={`Ships in ${sea.label}`} />
      <Sea {...sea} />
    </section>
  );
}
