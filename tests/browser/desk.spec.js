import { expect } from '@playwright/test';
import { expectAccessible, expectTidyAtEverySize } from './audit.js';
import { fighter, stage, test } from './fixtures.js';
import { ASH, blues, reds, yard } from './yard.js';

const sturdy = (name, i) => fighter(name, ['Autogun'], { w: 20, i });

async function openDesk(player, controllers) {
  const gangs = [reds(ASH), blues(sturdy('Bo', 1))];
  await stage(player, { level: yard([['A4'], ['L4']]), gangs, controllers });
  await player.press('k');
  const desk = player.page.getByRole('region', { name: 'GM’s desk' });
  const press = async (name, within = desk) => {
    await within.getByRole('button', { name, exact: true }).click();
    await player.settle();
  };
  return { desk, press, tab: (name) => desk.getByRole('tab', { name }).click() };
}

test('the log’s newest line stays in sight when the desk opens', async ({ player }) => {
  // Of lines of these lengths, one at least wraps once it has a button beside it.
  const hands = [0, 1, 2, 3].map((place) => sturdy(`Wm${' W'.repeat(8 + place * 2)}`, 10));
  const zones = ['A', 'L'].map((column) => [4, 5, 6, 7].map((row) => column + row));
  await stage(player, { level: yard(zones), gangs: [reds(...hands), blues(sturdy('Bo', 1))] });
  for (const _ of hands) await player.press('e');
  await player.press('k');
  await expect(player.log.getByRole('listitem').last()).toBeInViewport({ ratio: 0.9 });
});

test('a GM resolves posted orders, mends an impossible one, and copies the round', async ({
  page,
  player,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { desk, press, tab } = await openDesk(player, ['Player', 'Normal AI']);
  const posts = '[b]Ash[/b]: move C4, shoot Bo\nZed: hold\n\nBo: charge nearest';
  await desk.getByLabel('Posted orders').fill(posts);
  await expect(desk.getByRole('listitem', { name: 'Ash' })).toContainText(
    /Move to C4, then shoot Bo.*Walk to C4.*\d+% to hurt/,
  );
  await expect(desk).toContainText('There is nobody called “Zed”.');
  await desk.getByLabel('Posted orders').fill(posts.replace('C4', 'B4'));

  await press('Resolve round 1');
  await expect(desk.getByRole('alert')).toContainText('Bo cannot follow the order');
  expect(await player.fighters()).toMatchObject([{ cell: 'B4' }, { cell: 'L4' }]);
  await expectAccessible(page, 'orders');
  await expectTidyAtEverySize(page, 'orders');
  await desk.getByRole('button', { name: /^As far as it goes/ }).click();
  await expect(desk.getByRole('button', { name: 'Resolve round 2' })).toBeVisible();
  await expect(desk.getByLabel('Posted orders')).toHaveValue('');
  expect((await player.find('Bo')).cell).not.toBe('L4');

  await press('Copy round 1');
  await expect(desk.getByRole('button', { name: 'Copied round 1' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Ash.*B4[\s\S]*\[spoiler/);

  await tab('Story');
  await desk.getByLabel('Narration').fill('Dust settles.');
  await press('Narrate');
  await tab('Orders');
  await press('Rewind round 1');
  await page.reload();
  await player.settle();
  await expect(desk.getByLabel('Posted orders')).toHaveValue(posts.replace('C4', 'B4'));
  expect(await player.fighters()).toMatchObject([{ cell: 'A4' }, { cell: 'L4' }]);
  await expect(player.log.locator('.override')).toContainText('Rewound');
  await tab('Story');
  await expect(desk.getByLabel('Narration')).toHaveValue('Dust settles.');
});

test('a GM changes fighters, ground and dice, and each override is marked', async ({ page, player }) => {
  const { desk, press, tab } = await openDesk(player);
  const lastOverride = player.log.locator('.override').last();

  await tab('Fighters');
  await press('Lower wounds');
  await expect(lastOverride).toContainText('Ash is set to: 5 wounds');
  await desk.getByLabel('Ballistic Skill').fill('11');
  await press('Set');
  await expect(page.locator('.refusal')).toContainText('from 0 to 10');
  await desk.getByLabel('Reason').fill('Steady hands');
  await press('Add');
  await press('Pick a cell');
  await player.moveTo('C5');
  expect((await player.find('Ash')).cell).toBe('C5');
  await expectAccessible(page, 'fighters');

  await press('Add a fighter to Blues');
  await press('A sheet');
  await desk
    .getByLabel('Character sheet')
    .fill('Name: [/b]<i>Kit\nWS 3 BS 3 S 3 T 3 W 1 I 3 A 1 LD 7\nWeapons: Lasgun');
  await desk.getByLabel('Name', { exact: true }).fill('<b>Kit');
  await desk.getByLabel('Cell').fill('L7');
  await press('Add');
  await expect(lastOverride).toContainText('<b>Kit joins Blues at L7');

  await tab('Board');
  await desk.getByLabel('Cells to change').fill('H6:J7');
  await press('Put Wall');
  await expect(lastOverride).toContainText(/Terrain at H6.*wall/);

  await tab('Story');
  await desk.getByLabel('Narration').fill('The lamps go out.');
  await desk.getByLabel('Who may know').selectOption('GM only');
  await press('Narrate');
  await expect(player.log.locator('.story.secret')).toContainText('The lamps go out.');

  await tab('Dice');
  await desk.getByLabel('Dice to roll').fill('2d6×0+7');
  await press('Roll');
  await expect(desk.locator('output')).toHaveText('7');
  await desk.getByRole('switch', { name: 'Type in every roll' }).click();
  await player.settle();
  await player.key('Shoot').click();
  await expect(player.odds).toContainText('Steady hands');
  await player.odds.locator('.confirm').click();
  const asking = page.getByRole('region', { name: 'Type the dice' });
  await expect(asking).toContainText(/Ash to hit/);
  await page.keyboard.type('9\n');
  await expect(asking).toContainText('A D6 cannot show “9”.');
  await press('Roll it', asking);
  await expectTidyAtEverySize(page, 'dice');
  while (await asking.count()) await press('Face 1', asking);
  await expect(desk.getByRole('switch', { name: 'Type in every roll' })).toBeChecked();

  await desk
    .getByRole('button', { name: /^Change: .*Ash to hit/ })
    .last()
    .click();
  await press('Face 6');
  await expect(player.log.locator('.override.roll').first()).toContainText(/Typed.*Ash to hit.*6.*Hit/);
});
