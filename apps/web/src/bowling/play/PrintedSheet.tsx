import type { Scoreboard } from '@games/bowling';
import { useEffect, useEffectEvent, useRef } from 'react';
import { listed } from '../../shell/index.js';
import type { MatchStanding } from './Teams.js';

interface Props {
  /** Gives the sheet as SVG. */
  draw: () => string;
  board: Scoreboard;
  match: MatchStanding | undefined;
}

/** The sheet that goes on paper, drawn only when the browser is about to print. */
export function PrintedSheet({ draw, board: { bowlers, teams }, match }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const fill = useEffectEvent(() => {
    // The engine escapes the names in its SVG.
    ref.current!.innerHTML = draw();
    if (!match) return;
    const lineups = teams.map(
      ({ name, players }) => `${name}: ${listed(players.map((player) => bowlers[player]!.name))}.`,
    );
    for (const line of [...lineups, match.verdict, match.note]) {
      if (line) ref.current!.appendChild(document.createElement('p')).textContent = line;
    }
  });
  useEffect(() => {
    const listener = () => fill();
    addEventListener('beforeprint', listener);
    return () => removeEventListener('beforeprint', listener);
  }, []);
  return <div ref={ref} className="bowl-printed" />;
}
