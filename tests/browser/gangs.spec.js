import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible, expectTidyAtEverySize } from './audit.js';
import { fighter, test } from './fixtures.js';

const SHEET = `[b]Name:[/b] Marra Flint
Weapons: autogun, knife\r
Armor: flak
Skills: Dodge
Stats: WS 3 / BS 4 / S 3 / T 3 / W 1 / I 3 / A 1 / Ld 6`;

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const purse = (page) => button(page, /^Ledger/);
const ranks = (page) => page.getByRole('navigation', { name: 'Fighters' }).locator('li b');

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function audit(page, screen) {
  await expectAccessible(page, screen);
  await expectTidyAtEverySize(page, screen);
}

const upload = (page, name, text) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

const RATS = JSON.stringify({
  format: 'hive-ulysses-gang',
  version: 1,
  name: 'Rats',
  fighters: [{ ...fighter('Ann', ['Sword'], { i: 3 }), profile: 'Ganger ' }, fighter('Bo <b>', ['Lasgun'])],
});

async function openRats(page) {
  await page.goto('#/gangs');
  await upload(page, 'rats.json', RATS);
  await page.getByRole('link', { name: 'Rats' }).click();
  await expect(ranks(page)).toHaveCount(2);
}

test('a gang is built, takes a pasted sheet, is held to the rules, and fights', async ({ page, player }) => {
  await page.goto('#/');
  await page.getByRole('link', { name: /^Gangs/ }).click();
  await press(page, 'New gang');
  await page.getByLabel('Gang name').fill('Sump Dogs');
  await audit(page, 'hiring');
  await press(page, /^Hire Ganger/);
  await page.getByLabel('Fighter name').fill('Tess');
  await press(page, /^Buy Lasgun/, 'Ammo and fittings for Lasgun', /^Buy Hot-shot/);
  await page.getByLabel('Search the armoury').fill('frag gren');
  await press(page, /^Buy Frag grenade/, 'One more Frag grenade', 'Special');
  await expect(purse(page)).toContainText(`${40 + 65 + 10 + 2 * 20} thrones`);

  const faults = page.getByRole('list', { name: 'Faults' }).last();
  await expect(button(page, /^Buy Long-las/)).toHaveAccessibleDescription(/needs the Specialist skill/);
  await press(page, /^Buy Long-las/, 'Move Long-las up', 'Leader');
  await expect(faults).toContainText(/Specialist.*leader needs LD 7/);
  await audit(page, 'the armoury');
  await press(page, 'Raise Leadership');
  await tab(page, 'Skills');
  await press(page, 'Special', /^Specialist/);
  await expect(purse(page)).toContainText('Legal');
  await audit(page, 'skills');

  await tab(page, 'Look');
  const figure = () => page.locator('.stage canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await figure();
  await press(page, 'Antlers');
  await expect.poll(figure).not.toBe(before);
  await audit(page, 'the look');

  await press(page, '+ Hire', 'Vehicles and beasts', /^Hire Large Beast/, /^\+1 Sv/, /^\+1 WS/, /^Buy Heavy stubber/);
  await page.getByRole('switch', { name: /^Twin-linked/ }).click();
  await expect(page.locator('.papers')).toContainText(`${100 + 20 + 30 + 2 * 120 + 10} thrones`);
  await expect(purse(page)).toContainText('Legal');
  await expectAccessible(page, 'a beast’s options');
  await press(page, 'Delete Large Beast');

  await press(page, 'Paste a sheet');
  await page.getByLabel('Forum post').fill(SHEET);
  await press(page, 'Add 1 fighter');
  await page.getByLabel('Counts as').selectOption('Juve');
  await expect(faults).toContainText('may take no advances');
  await press(page, 'Fight');
  const ledger = page.getByRole('dialog', { name: 'Ledger' });
  await expect(ledger.getByRole('region', { name: 'Tess' })).toContainText('Frag grenade ×240');
  await expect(button(ledger, 'Fight')).toBeDisabled();
  await audit(page, 'the ledger');
  await ledger.getByRole('switch', { name: 'GM allows it anyway' }).click();
  await press(ledger, 'Fight');

  await expect(page.getByRole('region', { name: 'Side 1' })).toContainText('Marra Flint');
  await page.getByRole('region', { name: 'Side 2' }).getByRole('button', { name: 'Player' }).click();
  await press(page, 'Automatic');
  await page.getByLabel('Seed').fill('1');
  await press(page, 'Start battle');
  await player.settle();
  const held = { Tess: 'Long-las', 'Marra Flint': 'Autogun' };
  while (Object.keys(held).length) {
    const { name } = await player.active();
    if (name in held) await expect(player.card.locator('.held').first()).toContainText(held[name]);
    delete held[name];
    await player.key('End turn').click();
    await player.settle();
  }
});

test('a gang survives deletion, a reload, a file and a link', async ({ player: { page } }) => {
  await openRats(page);
  await expect(page.getByLabel('Counts as')).toHaveValue('ganger');
  await tab(page, 'Compare');
  const odds = page.getByRole('list', { name: 'Odds' }).getByRole('listitem');
  // It hits on 3+ and wounds on 4+, and five injuries in six are a take-down.
  await press(page, 'Single');
  await expect(odds.filter({ hasText: 'Buy Lasgun' })).toContainText('28%');
  await audit(page, 'comparing');
  await tab(page, 'Story');
  await page.getByLabel('Notes').fill('Owes Bo money');
  await audit(page, 'the story');
  await press(page, 'Gang personality');
  const brawlers = page.getByRole('button', { name: /^Brawlers They charge/ });
  await brawlers.click();
  await audit(page, 'the personality');
  await press(page, 'Close');
  await press(page, 'Duplicate Ann', 'Delete Ann 2', 'Delete Bo <b>');
  // A transaction that never ends holds up every save, as a slow disk would.
  await page.evaluate(() => {
    indexedDB.open('hive-ulysses-gangs').onsuccess = ({ target: { result } }) => {
      const store = result.transaction('gangs', 'readwrite').objectStore('gangs');
      const hold = () => Object.assign(store.count(), { onsuccess: hold });
      hold();
    };
  });
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await expect(ranks(page)).toHaveText(['Ann', 'Bo <b>']);
  await press(page, 'Gang personality');
  await expect(brawlers).toHaveAttribute('aria-pressed', 'true');

  await press(page, 'Close', 'Share');
  await expect(page.getByRole('textbox', { name: 'Forum sheet' })).toHaveValue(
    /Name: Ann\nGang Name: Rats.*Weapons: Sword/s,
  );
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/link=/);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await audit(page, 'sharing');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as a file')]);

  await page.goto(link.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(link);
  await expect(page.getByRole('article', { name: 'Ann' })).toContainText(/Sword.*Parry.*Owes Bo money/);
  await audit(page, 'the cards');
  await press(page, 'Keep this gang');
  await expect(page.getByRole('textbox', { name: 'Gang name' })).toHaveValue('Rats 2');
  await page.getByRole('link', { name: 'Gangs' }).click();
  await upload(page, 'rats.json', readFileSync(await download.path()));
  await press(page, 'Delete Rats 3', 'Delete Rats 2', 'Undo deleting Rats 3');
  await upload(page, 'bad.json', RATS.replace('Lasgun', 'Lazgun'));
  await expect(page.getByRole('status')).toContainText('no weapon called "Lazgun"; try');
  await audit(page, 'the library');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Rats' })).toHaveText(['Rats 3', 'Rats']);
});

test('two tabs keep in step, and edits that cross are both kept', async ({ player: { page }, context }) => {
  await openRats(page);
  const [hearing, deaf] = [await context.newPage(), await context.newPage()];
  // As a tab that the browser has frozen would be.
  await deaf.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
  for (const other of [hearing, deaf]) {
    await other.goto(page.url());
    await expect(ranks(other)).toHaveCount(2);
  }
  await page.getByLabel('Fighter name').fill('Annie');
  await expect(ranks(hearing).first()).toHaveText('Annie');
  await press(deaf, 'Duplicate Ann');
  await expect(ranks(deaf)).toHaveText(['Annie', 'Bo <b>']);
  await deaf.getByRole('alert').getByRole('link', { name: 'Rats 2' }).click();
  await expect(ranks(deaf)).toHaveText(['Ann', 'Ann 2', 'Bo <b>']);
});

test('with storage denied, the player is told and can still build and fight', async ({ player: { page } }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await openRats(page);
  await press(page, 'Duplicate Ann');
  await expect(page.getByRole('alert')).toContainText('not letting the game save');
  await press(page, 'Fight');
  await expect(page.getByRole('region', { name: 'Side 1' })).toContainText('Ann 2');
});
