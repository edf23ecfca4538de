import { expect } from '@playwright/test';
import { fighter, stage, test } from './fixtures.js';
import { ASH, BO, blues, duel, reds, yard } from './yard.js';

test('a move is previewed, can be undone until a die is rolled, and survives a reload', async ({ page, player }) => {
  await duel(player);
  await player.pointAtCell('H7');
  await expect(player.cellPanel).toContainText('run 7.5');
  await player.pointAtCell('L7');
  await expect(player.cellPanel).toContainText('L7 is out of reach');
  await player.pointAtCell('E4');
  await expect(player.cellPanel).toContainText('walk 3');
  await expect(
    player.cellPanel.getByRole('row', { name: /Bo/ }).getByRole('img', { name: 'Light cover' }),
  ).toBeVisible();
  await player.moveTo('E4');
  expect((await player.find('Ash')).cell).toBe('E4');

  await page.reload();
  await player.settle();
  expect((await player.find('Ash')).cell).toBe('E4');
  await page.keyboard.press('z');
  await player.settle();
  expect((await player.find('Ash')).cell).toBe('B4');

  await player.key('Shoot').click();
  await page.keyboard.press('Space');
  await player.settle();
  await page.keyboard.press('z');
  await expect(page.getByRole('alert')).toContainText('A die has been rolled');
  const log = await player.log.textContent();
  await page.reload();
  await player.settle();
  expect(await player.log.textContent()).toBe(log);
});

test('a shot shows each number with its reasons, and the log shows its dice', async ({ page, player }) => {
  await duel(player);
  await page.keyboard.press('2');
  await player.odds.getByRole('button', { name: 'Lasgun, single shot' }).click();
  // BS 3 with +1 hits on 3+, Strength 3 wounds on 4+, and the crates give a 6+ save: 2/3 x 1/2 x 5/6.
  await expect(player.odds.locator('.headline')).toHaveText('28%to hurt');
  await expect(player.odds.locator('.steps > div')).toHaveText(['Hit 3+67%', 'Wound 4+50%', 'Unsaved 6+83%']);
  await expect(player.odds.locator('.reasons')).toContainText('Short range +1');
  await expect(player.odds.locator('.reasons')).toContainText('Light cover +1');
  await page.keyboard.press('f');
  await expect(player.odds.locator('.reasons')).toContainText('Rapid fire −1');
  await page.keyboard.press('Space');
  await player.settle();
  await expect(player.log.getByRole('listitem').filter({ hasText: 'Ash to hit 4+' }).locator('.die')).toHaveText([
    /^[1-6]$/,
    /^[1-6]$/,
  ]);
  await page.keyboard.press('2');
  await expect(page.getByRole('alert')).toHaveText('Ash has already attacked.');
});

test('Tab goes round the targets', async ({ page, player }) => {
  await stage(player, { level: yard([['B4'], ['H4', 'K6']]), gangs: [reds(ASH), blues(BO, fighter('Cy', []))] });
  const picked = [];
  for (let press = 0; press < 3; press++) {
    await page.keyboard.press('Tab');
    picked.push(await player.odds.getByRole('heading', { level: 2 }).textContent());
  }
  expect(new Set(picked)).toEqual(new Set(['Bo', 'Cy']));
  expect(picked[2]).toBe(picked[0]);
});

test('a charge shows what it may cost, and its target is asked about overwatch even after a reload', async ({
  page,
  player,
}) => {
  await duel(player);
  await player.key('Charge').click();
  await expect(player.odds.locator('.corners > div')).toHaveText([
    /Ash.*wins \d+%.*Charging \+1.*Loses a wound/,
    /Bo.*wins \d+%/,
  ]);
  await player.pointAtCell('G5');
  await player.click();
  await player.odds.getByRole('button', { name: 'Charge Space' }).click();
  await expect(player.overwatch).toContainText('Ash charges Bo');
  await page.reload();
  await player.overwatch.getByRole('button', { name: 'Fire the Autogun' }).click();
  await player.settle();
  expect((await player.find('Ash')).cell).toBe('G5');
  await expect(player.log).toContainText(/Bo fires overwatch at Ash.*Ash fights Bo.*Fired overwatch −1/);

  await page.keyboard.press('e');
  await expect(page.getByRole('alert')).toHaveText('Bo is in a melee, and must fight or disengage.');
  await player.key('Disengage').click();
  await expect(player.odds).toContainText('17%to get away');
  await page.keyboard.press('Space');
  await expect(player.log).toContainText('Bo disengage, 1 or less');
});

test('a path that a watcher sees is warned of, and is fired on', async ({ page, player }) => {
  await duel(player);
  await player.key('Watch').click();
  await page.keyboard.press('Space');
  await player.settle();
  await player.pointAtCell('J6');
  await expect(player.cellPanel).toContainText(/Ash is watching this path: \d+% to hurt you/);
  await player.click();
  await expect(player.log).toContainText('Ash fires from watch at Bo');
});

test('a fighter climbs a ladder to a roof, and jumps off it with the odds shown', async ({ page, player }) => {
  await duel(player, [['D1'], ['L7']]);
  await player.moveTo('B1^1');
  expect((await player.find('Ash')).cell).toBe('B1^1');
  await player.key('Jump').click();
  await player.pointAtCell('B2');
  await expect(player.cellPanel).toContainText(/Jump 1 storey.*The fall: 50% to hurt you/);
  await player.click();
  await expect(player.log).toContainText(/Ash jumps 1 storey to B2.*is wounded on 4\+/);

  await player.settle();
  await page.getByRole('button', { name: 'Show only the ground' }).click();
  await player.pointAtCell('A1^1');
  await expect(player.cellPanel).toHaveCount(0);
});

test('weapons are changed once, and a gang can retreat', async ({ page, player }) => {
  await duel(player);
  await player.card.getByRole('button', { name: 'Sword' }).click();
  await expect(player.log).toContainText('Ash readies sword and laspistol');
  await player.settle();
  await player.card.getByRole('button', { name: 'Lasgun' }).click();
  await expect(page.getByRole('alert')).toContainText('already changed weapons');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Retreat the gang' }).click();
  await page.getByRole('button', { name: 'Retreat', exact: true }).click();
  await expect(player.result).toContainText('Blues win');
  await expect(player.result).toContainText('Reds chose to retreat');
});

test('each player deploys by hand in their own zone', async ({ page, player }) => {
  await stage(player, { level: yard([['A3:C7'], ['J1:L7']]), gangs: [reds(ASH), blues(BO)], deployment: 'By hand' });
  await player.moveTo('F6');
  await expect(page.getByRole('alert')).toContainText('outside the deployment zone');
  await player.moveTo('A7');
  await player.key('Ready').click();
  await player.settle();
  await expect(page.getByRole('heading', { name: 'Deploy Blues' })).toBeVisible();
  await player.moveTo('L7');
  await player.key('Ready').click();
  await player.settle();
  expect((await player.fighters()).map(({ cell }) => cell)).toEqual(['A7', 'L7']);
  expect((await player.active()).name).toBe('Ash');
});

test('the board pans and zooms', async ({ page, player }) => {
  await duel(player);
  const before = await player.find('Ash');
  await page.mouse.move(640, 300);
  await page.mouse.down();
  await page.mouse.move(700, 330, { steps: 3 });
  await page.mouse.up();
  await player.settle();
  const dragged = await player.find('Ash');
  expect(dragged.cell).toBe(before.cell);
  expect(dragged.x - before.x).toBeCloseTo(60, -1);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await player.find('Ash')).zoom).toBeGreaterThan(before.zoom);
});

test('the key that skips never commits a fight that the player did not pick', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await duel(player, [['B4'], ['C4']]);
  await expect(player.odds.getByRole('button', { name: 'Fight Enter' })).toBeVisible();
  await page.keyboard.press('Space');
  await player.settle();
  await expect(player.log).not.toContainText('Ash fights Bo');
  await page.keyboard.press('Enter');
  await expect(player.log).toContainText('Ash fights Bo');
});

test("clicking a friend's figure shows their card, and moves nobody", async ({ player }) => {
  await stage(player, { level: yard([['C3', 'E5'], ['L7']]), gangs: [reds(ASH, fighter('Al', [])), blues(BO)] });
  const before = await player.fighters();
  await player.pointAtFighter('Al');
  await player.click();
  await player.settle();
  await expect(player.card.getByRole('heading')).toHaveText('Al');
  expect((await player.fighters()).map(({ cell }) => cell)).toEqual(before.map(({ cell }) => cell));
});

for (const [habit, place, outcome] of [
  ['Never', 0, /Ash charges to \w+$/],
  ['Never', 1, /charges to \w+Ash fights Bo/],
  ['Always', 1, /Bo fires overwatch at Ash/],
]) {
  test(`"${habit}" for side ${place + 1} settles overwatch for that side alone`, async ({ page, player }) => {
    await duel(player);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').getByRole('button', { name: habit }).nth(place).click();
    await page.getByRole('button', { name: 'Back to the battle' }).click();
    await player.settle();
    await player.key('Charge').click();
    await page.keyboard.press('Space');
    await player.settle();
    await expect(player.log.getByRole('list')).toHaveText(outcome);
    await expect(player.overwatch).toHaveCount(place ? 0 : 1);
  });
}

test('a shot is heard, unless the sound is off', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    localStorage.setItem('hive-ulysses-settings', '{"speed":"4×","ambience":0,"music":0}');
    window.heard = 0;
    AudioBufferSourceNode.prototype.start = function (...timing) {
      window.heard += Number(this.buffer.duration > 0.1);
      window.isDecoded ||= this.buffer.duration > 1;
      start.apply(this, timing);
    };
  });
  await duel(player);
  // Nothing is decoded before the first gesture, so the keys are pressed until one of them is heard.
  await expect
    .poll(async () => {
      await player.key('Move').click();
      await player.key('Shoot').click();
      return page.evaluate(() => window.isDecoded);
    })
    .toBe(true);
  await player.key('Move').click();
  const soundsOfAShot = async () => {
    await player.key('Shoot').click();
    const before = await page.evaluate(() => window.heard);
    await page.keyboard.press('Space');
    await player.settle();
    return (await page.evaluate(() => window.heard)) - before;
  };
  expect(await soundsOfAShot()).toBeGreaterThan(0);
  await player.key('End turn').click();
  await player.settle();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Muted' }).click();
  await page.getByRole('button', { name: 'Back to the battle' }).click();
  await player.settle();
  expect(await soundsOfAShot()).toBe(0);
});
