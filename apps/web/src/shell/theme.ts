import { useLayoutEffect } from 'react';
import * as v from 'valibot';
import { useSetting } from './settings.js';

const themes = v.picklist(['auto', 'light', 'dark']);

/** The chosen theme, which this hook also applies to the page. */
export function useTheme() {
  const [theme, setTheme] = useSetting('theme', themes, 'auto');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return [theme, setTheme] as const;
}
