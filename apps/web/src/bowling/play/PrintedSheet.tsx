import type { State } from '@games/bowling';
import { renderSheet } from '@games/bowling/svg';
import { useEffect, useEffectEvent, useRef } from 'react';

/** The sheet that goes on paper, drawn only when the browser is about to print. */
export function PrintedSheet({ state, forward }: { state: State; forward: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  const draw = useEffectEvent(() => {
    // The engine escapes the names in its SVG.
    ref.current!.innerHTML = renderSheet(state, { forward });
  });
  useEffect(() => {
    const listener = () => draw();
    addEventListener('beforeprint', listener);
    return () => removeEventListener('beforeprint', listener);
  }, []);
  return <div ref={ref} className="bowl-printed" />;
}
