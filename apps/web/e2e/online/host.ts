// A real games server, and for each device a cable to it that can be cut.
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Page } from '@playwright/test';
import { newFolder, TestServer } from '../../../server/test/server.js';
import { test as base, expect } from '../fixtures.js';
import { sizes } from '../site.js';

/** Passes connections on to `port`, except while it is cut. */
async function layCable(port: number) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) {
      near.destroy();
      return;
    }
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on('error', () => to.destroy())
        .on('close', () => to.end())
        .pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  return {
    port: (relay.address() as AddressInfo).port,
    cut,
    mend: () => void (isCut = false),
    close() {
      cut();
      relay.close();
    },
  };
}

/** A browser with storage of its own. */
export interface Device {
  readonly page: Page;
  /** Opens a link that another device shows. */
  follow(link: string): Promise<unknown>;
  cut(): void;
  mend(): void;
}

interface Host {
  device(hostname?: string): Promise<Device>;
  /** Kills the server, runs `meanwhile`, and starts it again on the same data. */
  restart(meanwhile?: () => Promise<unknown>): Promise<void>;
}

export const test = base.extend<{ host: Host }, { built: Buffer }>({
  // The server takes in the site that has just been built.
  built: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    ({}, use) => use(execSync('pnpm --filter @games/server build')),
    { scope: 'worker', auto: true, timeout: 600_000 },
  ],

  host: async ({ browser }, use) => {
    const data = newFolder();
    const server = await new TestServer(['--data', data]).start();
    const errors: Error[] = [];
    const closers: (() => unknown)[] = [];

    await use({
      async device(hostname = '127.0.0.1') {
        const { port, cut, mend, close } = await layCable(Number(new URL(server.url).port));
        const context = await browser.newContext({
          baseURL: `http://${hostname}:${port}/`,
          viewport: sizes.phone,
        });
        context.on('weberror', (failure) => errors.push(failure.error()));
        closers.push(() => context.close(), close);
        const page = await context.newPage();
        return { page, cut, mend, follow: (link) => page.goto(`./${new URL(link).hash}`) };
      },
      async restart(meanwhile) {
        await server.stop('SIGKILL');
        await meanwhile?.();
        await server.start();
      },
    });

    for (const close of closers) await close();
    await server.stop();
    await rm(data, { recursive: true });
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const connection = (page: Page) => page.getByRole('region', { name: 'Connection' });

/** Opens a game's online form as somebody. */
export async function openForm(page: Page, game: string, name?: string) {
  await page.goto(`./#/${game}`);
  await page.getByRole('link', { name: 'Play online' }).click();
  // The page that is being left has fields with the same labels.
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/ online$/);
  if (name) await page.getByLabel('Your name').fill(name);
}

/** The two links of the invitation on show. */
export async function links(page: Page) {
  const field = page.getByRole('textbox', { name: 'Link' });
  const play = await field.inputValue();
  await page.getByRole('radio', { name: 'To watch' }).check();
  return { play, watch: await field.inputValue() };
}

export async function joinAs({ page, follow }: Device, link: string, name?: string) {
  await follow(link);
  if (name) await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(page).toHaveURL(/\/online\//);
}
