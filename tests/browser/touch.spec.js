import { expect } from '@playwright/test';
import { fingersOf } from './fingers.js';
import { fighter, stage, test } from './fixtures.js';
import { blues, duel, reds, yard } from './yard.js';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('by touch alone, a tap previews and a second commits a move, a shot and a charge', async ({ player }) => {
  await duel(player);
  const fingers = await fingersOf(player);
  await fingers.tapCell('D5');
  await expect(player.cellPanel).toContainText('D5');
  await fingers.tapCell('D3');
  await expect(player.cellPanel).toContainText('D3');
  expect((await player.find('Ash')).cell).toBe('B4');
  await fingers.tapCell('D3');
  expect((await player.find('Ash')).cell).toBe('D3');

  await fingers.tapFighter('Bo');
  await expect(player.odds).toContainText('to hurt');
  await player.odds.getByRole('button', { name: 'Lasgun, single shot' }).tap();
  await expect(player.spoken).not.toContainText('Ash shoots');
  await fingers.tapFighter('Bo');
  await expect(player.spoken).toContainText('Ash shoots');

  await player.key('Charge').tap();
  await player.odds.locator('.confirm').tap();
  await player.overwatch.getByRole('button', { name: 'Hold fire' }).tap();
  await expect(player.spoken).toContainText('Bo fights Ash');
});

test('fingers pan and pinch without giving an order, and a long press explains', async ({ page, player }) => {
  await duel(player);
  const fingers = await fingersOf(player);
  const before = await player.find('Ash');
  await fingers.slide([
    { x: 150, y: 300 },
    { x: 190, y: 300 },
  ]);
  expect((await player.find('Ash')).x - before.x).toBeCloseTo(40, -1);
  await fingers.slide(
    [
      { x: 150, y: 300 },
      { x: 125, y: 300 },
    ],
    [
      { x: 250, y: 300 },
      { x: 275, y: 300 },
    ],
  );
  const after = await player.find('Ash');
  expect(after.zoom / before.zoom).toBeCloseTo(1.5, 1);
  expect(after.cell).toBe(before.cell);
  await expect(player.cellPanel).toHaveCount(0);

  await fingers.hold(player.key('End turn'), player.hint);
  await expect(player.hint).toContainText("Finish this fighter's activation");
  expect((await player.active()).name).toBe('Ash');

  await fingers.holdFighter('Bo', player.card);
  await expect(player.card.getByRole('heading')).toHaveText('Bo');
  await fingers.hold(player.card.getByText('bs', { exact: true }), player.hint.getByText(/^Ballistic Skill/));
  await expect(player.hint).toContainText('4+');
  await page.getByRole('button', { name: 'Close the card' }).tap();
  await expect(player.card).toBeHidden();
});

test('a template stays clear of its panel, which lists everyone under it', async ({ page, player }) => {
  await stage(player, {
    level: yard([['C3'], ['F3', 'F5', 'G6']]),
    gangs: [
      reds(fighter('Ash', ['Flamer', 'Frag grenade', 'Plasma grenade', 'Smoke bomb'], { i: 10 })),
      blues(...['Bo', 'Bix', 'Bud'].map((name) => fighter(name, ['Autogun']))),
    ],
  });
  const fingers = await fingersOf(player);
  async function expectInSight(...cells) {
    await player.settle();
    const [window, panel] = [await page.locator('.window').boundingBox(), await player.odds.boundingBox()];
    for (const cell of cells) {
      const { y } = await player.placeOfCell(cell);
      expect(y, cell).toBeGreaterThan(window.y);
      expect(y, cell).toBeLessThan(panel.y);
    }
  }
  await player.key('Area').tap();
  await expect(player.odds.locator('.casualties tbody tr:visible')).toHaveCount(3);
  await expectInSight('F3', 'F5', 'G6');

  await player.odds.getByRole('button', { name: /^Frag grenade/ }).tap();
  await player.settle();
  await fingers.tapCell('H6');
  await expect(player.odds).toContainText('At H6');
  await expectInSight('G5', 'I7');
  await player.odds.locator('.details').tap();
  await expectInSight('G5', 'I7');
  await fingers.tapCell('H6');
  await expect(player.spoken).toContainText('Ash throws the frag grenade at H6');
});

test('ten keys fit on one row of the action bar', async ({ page, player }) => {
  await stage(player, {
    level: yard([['B1^1'], ['H4']]),
    gangs: [reds(fighter('Ash', ['Lasgun', 'Frag grenade'], { i: 10 })), blues(fighter('Bo', ['Autogun']))],
  });
  const keys = page.locator('.key:visible');
  await expect(keys).toHaveCount(10);
  const rows = await keys.evaluateAll((all) => new Set(all.map(({ offsetTop }) => offsetTop)).size);
  expect(rows).toBe(1);
  expect(await keys.evaluateAll((all) => all.some((key) => key.scrollWidth > key.clientWidth))).toBe(false);
});
