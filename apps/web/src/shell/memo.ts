// Ways to do no work twice. An engine builds its results afresh after each action, so what has not
// changed is equal to what it was, but is not the same object.
import { memo, useLayoutEffect, useRef, useState, type FunctionComponent } from 'react';

/** `derive`, worked out once for each object that it is given. */
export function remembered<Key extends object, Value>(derive: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  return (key: Key): Value => {
    if (!known.has(key)) known.set(key, derive(key));
    return known.get(key)!;
  };
}

/** Whether two pieces of plain data are alike all through. A function equals only itself. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [ours, theirs] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isEqual(ours![key], theirs![key]))
  );
}

/** A component that is drawn again only when its props differ. They are plain data and handlers. */
export const memoByValue = <Props extends object>(component: FunctionComponent<Props>) =>
  memo(component, isEqual);

/** The latest `handler`, as a function that stays the same. It is for events, not for drawing. */
export function useHandler<Args extends unknown[]>(handler: (...args: Args) => void) {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  const [stable] = useState(
    () =>
      (...args: Args) =>
        latest.current(...args),
  );
  return stable;
}
