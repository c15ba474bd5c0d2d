// A game of each kind in Firefox and in WebKit, with real clicks, the bots' workers and a reload.
import { expect, test } from '@playwright/test';
import { siteUrl } from '../site.js';
import { firefox, webkit, type Driver } from './drivers.js';

/** Runs in the page: the middle of the first control with such a name, if it would take a click. */
function locate(pattern: string) {
  const control = [...document.querySelectorAll('a, button, label, [role=button]')].find(
    (element) =>
      new RegExp(pattern).test(element.getAttribute('aria-label') ?? element.textContent) &&
      element.getAttribute('aria-disabled') !== 'true',
  );
  if (!control || document.fonts.status === 'loading') return null;
  window.wasHit = false;
  control.addEventListener('click', () => (window.wasHit = true), { once: true });
  control.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return control.contains(document.elementFromPoint(point[0], point[1])) ? point : null;
}

const patience = { timeout: 120_000, intervals: [50] };

for (const open of [firefox, webkit]) {
  test.describe(open.name, () => {
    let browser: Driver;
    test.beforeAll(async () => {
      test.setTimeout(600_000);
      browser = await open();
    });
    test.afterAll(() => browser?.close());

    const text = async () => String(await browser.evaluate('document.body.innerText'));
    const shows = (pattern: RegExp) => expect.poll(text, patience).toMatch(pattern);

    async function tryTap(name: RegExp) {
      const find = () => browser.evaluate(`(${locate})(${JSON.stringify(name.source)})`);
      const point = await find();
      // The page may still be taking shape.
      if (!point || String(point) !== String(await find())) return false;
      await browser.click(point[0], point[1]);
      return (await browser.evaluate('window.wasHit')) === true;
    }

    async function tap(...names: RegExp[]) {
      for (const name of names)
        await expect
          .poll(() => tryTap(name), { ...patience, message: `a tap on ${name}` })
          .toBe(true);
    }

    /** Taps the first of `names` that is on offer, again and again, until the page shows `end`. */
    async function playUntil(end: RegExp, ...names: RegExp[]) {
      async function step() {
        for (const name of names) if (await tryTap(name)) break;
        return text();
      }
      await expect.poll(step, { ...patience, timeout: 500_000 }).toMatch(end);
    }

    async function reload() {
      const address = String(await browser.evaluate('location.href'));
      await browser.visit('about:blank');
      await browser.visit(address);
    }

    test('bowling', async () => {
      await browser.visit(`${siteUrl}#/bowling`);
      await tap(/Start bowling/, /^7$/, /Spare/);
      await shows(/Frame 2 · Ball 1/);
      await reload();
      await playUntil(/finishes with 290/, /Strike/);
      await tap(/Game menu/, /Share a link/);
      await shows(/The whole game is in the link/);
      await browser.visit(`${siteUrl}#/saved`);
      await shows(/Finished\s+Bowler 1/);
    });

    test('Fish', async () => {
      await browser.visit(`${siteUrl}#/fish`);
      await tap(/Start the game/);
      await playUntil(/Rematch/, /^Finish$/, /open$/, /can move$/);
      await reload();
      await shows(/wins?|tie/);
    });

    test('Battleship', async () => {
      await browser.visit(`${siteUrl}#/battleship`);
      await tap(/Place your ships/, /^Ready$/);
      await playUntil(/Rematch|Play again/, /^[A-J]\d+$/);
      await reload();
      await shows(/wins?|won/);
    });
  });
}
