import { expect } from '@playwright/test';
import { expectAccessible } from './audit.js';
import { draft, fighter, test } from './fixtures.js';
import { ASH, blues, reds, yard } from './yard.js';

test.use({ cores: 3 });

test('a lopsided fight is simulated, cancelled, run with another AI and watched, and its set-up is kept', async ({
  page,
  player,
}) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const workers = () => page.workers().filter((worker) => worker.url().includes('fight.worker')).length;
  await draft(page, { level: yard([['B4'], ['H4']]), gangs: [reds(ASH), blues(fighter('Pip', ['Autogun']))] });
  await press('Is this fight fair?');
  await press('2000');
  await expect(page.getByRole('region', { name: 'Win rate' })).toContainText(/Reds.*\d+ wins/);
  await expect.poll(workers).toBe(2);
  await press('Cancel');
  const controls = page.getByRole('region', { name: 'Simulation' });
  await expect(controls).toContainText('of 2000 battlesStopped');
  await expect.poll(workers, { intervals: [100] }).toBe(0);

  await press('Rush');
  await press('100');
  await expect(controls).toContainText(/100 of 100 battlesFinished.*Rush AI for Reds/);
  const verdict = page.getByRole('status');
  await expect(verdict).toContainText(/Not a fair fight.*Reds win is \d+% to/);
  await expectAccessible(page, 'simulator');

  const [said, longest] = [await verdict.textContent(), page.getByRole('button', { name: /^Longest/ })];
  const [, number, rounds] = /Battle (\d+) · (\d+)/.exec(await longest.textContent());
  await longest.click();
  const playbill = page.getByRole('region', { name: 'Battle', exact: true });
  await expect(playbill).toContainText(`Simulated battle ${number}`);
  await player.press('End');
  await expect(playbill.getByRole('heading', { name: `Round ${rounds}`, exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Simulator' }).click();
  await expect(verdict).toHaveText(said);
  await page.getByRole('link', { name: 'Set-up' }).click();
  await expect(page.getByRole('region', { name: 'Side 2' })).toContainText('Pip');

  await page.goBack();
  await expect(verdict).toHaveText(said);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Set up a battle' })).toBeVisible();
  await expect(page).toHaveURL(/#\/setup$/);
});
