import { checkScreen, chooseFromMenu, expect } from '../fixtures.js';
import { expectTotal, frame, key, tapKeys } from '../lane.js';
import { button, connection, joinAs, links, openForm, test } from './host.js';

test('two scorers and a television share a whole game, through a reload, a cut and a restart', async ({
  host,
}) => {
  const [ada, ben, tv] = [await host.device(), await host.device(), await host.device()];
  const everyone = async (name: string, total: number) => {
    for (const { page } of [ada, ben, tv]) await expectTotal(page, name, total);
  };
  await openForm(ada.page, 'bowling');
  await ada.page.getByLabel('Name of bowler 1').fill('Ada');
  await button(ada.page, 'Share the sheet').click();
  const { play, watch } = await links(ada.page);
  await checkScreen(ada.page, 'online-invite');
  await ada.page.keyboard.press('Escape');
  await joinAs(ben, play);
  await tv.follow(watch);
  await everyone('Ada', 0);
  await expect(key(tv.page, 'Strike')).toBeHidden();

  // Both enter the same two balls before either hears of the other's.
  for (const device of [ada, ben]) device.cut();
  for (const { page } of [ada, ben]) await tapKeys(page, '7 2');
  await expect(connection(ada.page)).toContainText('2 to send');
  for (const device of [ada, ben]) device.mend();
  for (const { page } of [ada, ben]) await expect(connection(page)).toHaveText('Shared sheet');
  await everyone('Ada', 9);

  // They disagree: the first to arrive stands, and the other is told.
  ben.cut();
  await tapKeys(ben.page, '5 4');
  await tapKeys(ada.page, '6');
  await expectTotal(tv.page, 'Ada', 15);
  ben.mend();
  await expect(ben.page.getByRole('alert')).toContainText('has your last 2 entries');
  await everyone('Ada', 15);
  await button(ben.page, 'Dismiss').click();

  await tapKeys(ben.page, 'Undo');
  await everyone('Ada', 9);
  await button(ben.page, 'Redo').click();
  await everyone('Ada', 15);

  // Balls that are entered while the server is down outlive even a closed page.
  await host.restart(async () => {
    await tapKeys(ada.page, 'Spare Strike');
    await ada.page.goto('about:blank');
  });
  await ada.follow(play);
  await everyone('Ada', 39);

  await chooseFromMenu(ada.page, 'Skip, remove or add a bowler');
  await ada.page.getByLabel('New bowler').fill('Ben');
  await ada.page.keyboard.press('Enter');
  await everyone('Ben', 0);
  await ada.page.keyboard.type('x'.repeat(21));
  await everyone('Ben', 300);
  await expect(tv.page.getByRole('heading', { name: 'Ben wins with 300' })).toBeVisible();
  await checkScreen(tv.page, 'online-television');

  // A correction after the end changes the one save that each scorer has.
  await frame(ben.page, 'Ada', 1).getByText('7', { exact: true }).click();
  await tapKeys(ben.page, '6');
  await everyone('Ada', 268);
  await button(ben.page, 'Bowl again').click();
  await everyone('Ada', 0);
  await ada.page.goto('./#/saved');
  const finished = ada.page.getByRole('region', { name: 'Finished' }).getByRole('link');
  await expect(finished).toHaveCount(1);
  await finished.click();
  await expectTotal(ada.page, 'Ada', 268);
});

test('two offline tabs of one sheet keep each other’s balls', async ({ host }) => {
  const ada = await host.device();
  await openForm(ada.page, 'bowling');
  await ada.page.getByLabel('Name of bowler 1').fill('Ada');
  await button(ada.page, 'Share the sheet').click();
  await links(ada.page);
  const address = ada.page.url();
  await ada.page.goto('about:blank');
  async function openTab() {
    const tab = await ada.page.context().newPage();
    await tab.goto(address);
    await expect(connection(tab)).toHaveText('Shared sheet');
    await tab.keyboard.press('Escape');
    return tab;
  }

  const tabs = { x72: await openTab(), x: await openTab() };
  ada.cut();
  for (const [balls, tab] of Object.entries(tabs)) {
    await tab.keyboard.type(balls);
    await expect(connection(tab)).toContainText(`${balls.length} to send`);
    await tab.close();
  }
  ada.mend();
  const tab = await openTab();
  await tab.waitForFunction(() => !Object.keys(localStorage).join().includes('outbox/'));
  await expectTotal(tab, 'Ada', 28);
  await expect(tab.getByRole('alert')).toBeHidden();
});

test('a link to no game, or with a wrong invitation, says so', async ({ host }) => {
  const [ada, ben] = [await host.device(), await host.device()];
  await openForm(ada.page, 'bowling');
  await button(ada.page, 'Share the sheet').click();
  const { play, watch } = await links(ada.page);
  await ben.follow(watch.slice(0, -1));
  await expect(ben.page.getByRole('alert')).toContainText('no such game');
  await ben.follow(play.slice(0, -1));
  await button(ben.page, 'Join').click();
  await expect(ben.page.getByRole('alert')).toContainText('invitation');
});
