// Firefox and WebKit as the system has them. Playwright drives only builds of its own, so Firefox
// is driven by Puppeteer, and WebKitGTK through its WebDriver server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findProgram } from '../site.js';

/** The little that the tests need of a browser. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const executablePath = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Firefox is not on the PATH. Install it, or set FIREFOX.');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 300_000 });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url, { timeout: 300_000 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function webkit(): Promise<Driver> {
  if (!findProgram('WebKitWebDriver') || !findProgram('xvfb-run')) {
    throw new Error(
      'WebKit needs WebKitWebDriver and xvfb-run: install webkit2gtk-driver and xvfb.',
    );
  }
  const port = await freePort();
  // A process group of its own, so that the display ends with it.
  const server = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid!);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 300_000 });
    const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    return {
      visit: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click(x, y) {
        const actions = [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return send('POST', `${session}/actions`, {
          actions: [{ type: 'pointer', id: 'mouse', actions }],
        });
      },
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
