import { expect } from '@playwright/test';
import { expectAccessible, expectTidyAtEverySize } from './audit.js';
import { test } from './fixtures.js';
import { Pupil } from './pupil.js';

const taught = (page) => page.evaluate(() => Boolean(JSON.parse(localStorage.getItem('hive-ulysses-settings')).taught));
const freePlay = ({ progress }) => progress === 'Free play';

test('a newcomer finishes the guided battle by doing what the screen says', async ({ page, player }) => {
  const pupil = new Pupil(page);
  await page.goto('#/learn?seed=1');
  const opening = await pupil.followUntil(({ title }) => title === 'Shoot');

  const [quoted] = opening.at(-1).words.match(/\d+%/);
  await expect(player.targets.and(page.getByLabel(/^Slag/))).toContainText(quoted);

  await player.key('End turn').click();
  await expect(page.getByText('move Vex to a marked cell')).toBeVisible();
  await page.reload();
  expect(await pupil.read()).toEqual(opening.at(-1));

  const aiming = await pupil.followUntil(({ words }) => words.includes('All three together'));
  const [hit, wound, unsaved, hurt] = aiming.at(-1).words.match(/\d+%/g);
  await expect(player.odds.locator('.steps b')).toHaveText([hit, wound, unsaved]);
  await expect(player.odds.locator('.headline')).toContainText(hurt);
  expect(await taught(page)).toBe(false);

  const cards = [...opening, ...aiming, ...(await pupil.followUntil(freePlay))];
  const titles = [...new Set(cards.map(({ title }) => title))];
  expect(titles).toEqual(['Move', 'Cover', 'Shoot', 'Overwatch', 'Charge', 'Morale', 'Finish them']);

  const farewell = page.getByRole('dialog', { name: 'Lessons complete' });
  while (!(await player.result.count())) {
    await player.takeStep();
    await player.settle();
  }
  await expect(farewell).toContainText(/It ended in round [3-6]/);
  const congratulated = (await farewell.textContent()).includes('Your first victory');
  expect(await taught(page)).toBe(true);
  await expectAccessible(page, 'the farewell');
  await expectTidyAtEverySize(page, 'the farewell');
  await farewell.getByRole('button', { name: 'See the result' }).click();
  await expectAccessible(page, 'a debrief');
  await expectTidyAtEverySize(page, 'a debrief');
  await expect(player.result).toContainText(congratulated ? 'Crimson Vipers win' : 'Bloody Fang win');
  await player.result.getByRole('link', { name: 'Quick battle' }).click();
  await expect(page.getByRole('heading', { name: 'Round 1 of 12' })).toBeVisible();
  await expect(pupil.lesson).toHaveCount(0);
});

test('no card tells of a die before it has fallen', async ({ page, player: _ }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    localStorage.setItem('hive-ulysses-settings', '{"speed":"4×"}');
    new MutationObserver(() => {
      if (document.querySelector('.lesson .words')?.textContent.includes('saved him'))
        window.logAtCard ??= document.querySelector('.log').textContent;
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto('#/learn');
  await new Pupil(page).followUntil(({ words }) => words.includes('saved him'));
  expect(await page.evaluate(() => window.logAtCard)).toMatch(/Deacon save 3\+/);
});

test('the lessons can be skipped while the enemy waits, and stay skipped', async ({ page, player }) => {
  const pupil = new Pupil(page);
  await page.goto('#/learn?seed=1');
  await pupil.read();
  await page.keyboard.press('Enter');
  await expect(pupil.lesson).toContainText('marked cell');
  await pupil.followUntil(({ title }) => title === 'Cover');
  await pupil.lesson.getByRole('button', { name: 'Skip' }).click();
  await page.getByRole('button', { name: 'Play this one unguided' }).click();
  await player.settle();
  await expect(pupil.lesson).toHaveCount(0);
  expect(await taught(page)).toBe(true);

  await page.reload();
  await player.settle();
  await expect(pupil.lesson).toHaveCount(0);
  await player.key('End turn').click();
  await expect(page.getByRole('heading', { name: /^Round 2 of/ })).toBeVisible();
});

test('skipping can lead straight to a quick battle', async ({ page, player }) => {
  await page.goto('#/learn');
  await page.getByRole('button', { name: 'Skip the lessons' }).click();
  await expectAccessible(page, 'skipping');
  await page.getByRole('button', { name: 'Start a quick battle' }).click();
  await expect.poll(async () => page.locator('.order button').count()).toBe(12);
  await player.settle();
  expect(await taught(page)).toBe(true);
});
