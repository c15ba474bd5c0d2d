import { useMemo } from 'react';
import * as v from 'valibot';
import { useStored, write } from './storage.js';

export const settingsFolder = 'setting/';

/**
 * Like `useState`, but remembered across visits and tabs. A stored value that `schema` refuses
 * reads as `initial`. Declare both outside the component.
 */
export function useSetting<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
): [T, (value: T) => void] {
  const text = useStored(settingsFolder + name);
  const value = useMemo(() => {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    return result.success ? result.output : initial;
  }, [text, schema, initial]);
  return [value, (next) => write(settingsFolder + name, JSON.stringify(next))];
}

const flag = v.boolean();

/** A setting that is on or off. */
export const useFlag = (name: string, initial = false) => useSetting(name, flag, initial);
