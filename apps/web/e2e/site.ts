// Where the built site is served, and the browser that visits it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const port = Number(process.env.E2E_PORT ?? 4173);

/** Not the root, so that every test also shows that the site works from a sub-path. */
export const base = '/some/where/';

export const siteUrl = `http://127.0.0.1:${port}${base}`;

/** The first program on the PATH that has one of these names. */
export function findProgram(...names: string[]) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** A name for this machine under which, as on a home network, a page is not a secure context. */
export const lanName = 'games.test';

/** With no Chromium in CHROMIUM or on the PATH, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser'),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--host-resolver-rules=MAP ${lanName} 127.0.0.1`,
  ],
};

export const sizes = {
  phone: { width: 360, height: 740 },
  desktop: { width: 1440, height: 900 },
};
