// Routes live in the URL's fragment, so the site needs no server and works from any sub-path.
import { useSyncExternalStore } from 'react';

/** The address of a screen: `href('fish', 'game', id)` is `#/fish/game/<id>`. */
export function href(...path: string[]): string {
  // Half a character, which an id from a file may hold, cannot be encoded.
  const whole = path.map((part) => part.replace(/\p{Surrogate}/gu, '\uFFFD'));
  return `#/${whole.map(encodeURIComponent).join('/')}`;
}

/** Shows the screen at `address`. With `replace`, Back skips the present one. */
export function go(address: string, { replace = false } = {}): void {
  if (replace) location.replace(address);
  else location.hash = address;
}

/** The inverse of `href`. An address that `href` cannot have made has no path. */
export function pathOf(address: string): string[] | undefined {
  try {
    return address
      .replace(/^#?\/?/, '')
      .split('/')
      .map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useAddress(): string {
  return useSyncExternalStore(subscribe, () => location.hash);
}
