import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { fighter, test } from './fixtures.js';

const seat = (page, number) => page.getByRole('region', { name: `Side ${number}` });
const costOf = async (side) => Number.parseInt(await side.locator('.seat-tally b').first().textContent(), 10);
const namesIn = (side) => side.locator('li b').allTextContents();

const RATS = { format: 'hive-ulysses-gang', version: 1, name: 'Rats', fighters: [fighter('Nib', ['Flamer'])] };

const save = (page, file, revision) =>
  page.evaluate(
    (stored) =>
      new Promise((resolve) => {
        indexedDB.open('hive-ulysses-gangs').onsuccess = ({ target: { result } }) => {
          const writing = result.transaction('gangs', 'readwrite');
          writing.objectStore('gangs').put(stored);
          writing.oncomplete = () => resolve(new BroadcastChannel('hive-ulysses-gangs').postMessage(stored.id));
        };
      }),
    { id: 'rats', revision, savedAt: revision, file },
  );

test('one budget musters every built-in side, and those are the fighters that fight', async ({ page, player }) => {
  await page.goto('#/setup');
  const sides = [seat(page, 1), seat(page, 2)];
  for (const side of sides) await side.getByLabel('Gang').selectOption({ label: 'Orks' });
  await page.getByLabel('Budget').fill('900');
  for (const side of sides) await expect.poll(async () => Math.abs((await costOf(side)) - 825)).toBeLessThanOrEqual(75);
  const before = await namesIn(sides[0]);
  await page.getByRole('button', { name: 'Muster again' }).click();
  await expect.poll(() => namesIn(sides[0])).not.toEqual(before);
  const [first, second] = await Promise.all(sides.map(namesIn));

  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await press('Training Day');
  await expect(page.getByRole('region', { name: 'Wild creatures' }).locator('li').first()).toBeVisible();
  await expect(sides[1]).toBeHidden();
  await press('Raid');
  await expect(page.getByRole('checkbox', { name: /^Base attack/ })).toBeDisabled();
  await press('Swap roles');
  await expect(sides[0].getByRole('button', { name: 'Guards' })).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page, 'set-up for a raid');
  await press('Skirmish');

  await page.getByRole('button', { name: 'Start battle' }).click();
  await player.settle();
  const fighters = await player.fighters();
  expect(fighters.map(({ name }) => name).sort()).toEqual([...first, ...second].sort());
  expect(new Set(fighters.map(({ colour }) => colour)).size).toBe(2);
});

test('a saved gang is seated by its address, and is barred while it is illegal', async ({ player: { page } }) => {
  await page.goto('#/setup?gang=lost');
  await expect(page.getByRole('alert')).toContainText('That gang is not in this browser');
  await save(page, { ...RATS, budget: 500 }, 1);
  await page.goto('#/setup?gang=rats');
  const [side, start] = [seat(page, 1), page.getByRole('button', { name: 'Start battle' })];
  await expect(side).toContainText('Nib: Flamer is a special weapon');
  await expect(start).toBeDisabled();
  await save(page, { ...RATS, budget: 500, allowAnyway: true }, 2);
  await expect(side).toContainText('Allowed by the GM');
  await expect(start).toBeEnabled();
  await page.getByLabel('Budget').fill('2000');
  await expect.poll(() => costOf(seat(page, 2))).toBeGreaterThan(1900);
  expect(await namesIn(side)).toEqual(['Nib']);
});
