// Plays the built game to take the pictures in docs/screenshots.
import { Player } from '../../tests/browser/player.js';
import { openBuiltGame } from '../builtGame.js';

const SEEDS = { 'hab-stack': '5', 'cinder-foundry': '2' };
const OPENING_STEPS = 4;
const BAKE_MS = 2500;

const { address, browser, close } = await openBuiltGame();

for (const [level, seed] of Object.entries(SEEDS)) {
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  const player = new Player(page);
  await player.prefer({ speed: 'Instant', overwatch: Array(4).fill('never') });
  await page.goto(`${address}#/quick?seed=${seed}&level=${level}`);
  await player.settle();
  const isOn = async (key) => (await player.key(key).getAttribute('aria-disabled')) === 'false';
  const shots = player.targets.filter({ has: page.locator('.cover') });
  for (let steps = 0; steps < OPENING_STEPS || !((await shots.count()) && (await isOn('Withdraw'))); steps++) {
    await player.takeStep(3);
    await player.settle();
  }
  const labels = await Promise.all((await shots.all()).map((shot) => shot.getAttribute('aria-label')));
  const chances = labels.map((label) => Number.parseInt(label.split(', ')[1], 10) || 0);
  await shots.nth(chances.indexOf(Math.max(...chances))).hover();
  await page.waitForTimeout(BAKE_MS);
  await page.screenshot({ path: `docs/screenshots/${level}.jpg`, quality: 88 });
  await page.close();
}

const builder = await browser.newPage({ viewport: { width: 1600, height: 900 } });
await builder.goto(`${address}#/gangs`);
await builder.getByRole('button', { name: 'Start from The Firebeards' }).click();
await builder.getByRole('button', { name: 'Melee' }).click();
await builder.waitForTimeout(BAKE_MS);
await builder.screenshot({ path: 'docs/screenshots/gang-builder.jpg', quality: 88 });

const gm = new Player(await browser.newPage({ viewport: { width: 1600, height: 900 } }));
await gm.prefer({ speed: 'Instant' });
await gm.page.goto(`${address}#/quick?seed=3&level=sump-outfall&hotseat`);
await gm.settle();
await gm.press('k');
const posts = gm.page.getByLabel('Posted orders');
await posts.fill('Everyone: advance');
await gm.page.getByRole('button', { name: 'Resolve round 1' }).click();
await gm.page.getByRole('button', { name: 'Resolve round 2' }).waitFor();
await posts.fill(
  'Vex: charge nearest, or else shoot\nDeacon shoots the leader, then takes cover\nPip: advance, shoot Gristle',
);
await gm.page.waitForTimeout(BAKE_MS);
await gm.page.screenshot({ path: 'docs/screenshots/desk.jpg', quality: 88 });

const sector = await browser.newPage({ viewport: { width: 1600, height: 900 } });
await sector.goto(`${address}#/campaigns/quick?seed=1`);
await sector.getByRole('heading', { name: 'Bring down Stavos Grimm' }).waitFor();
await sector.waitForTimeout(BAKE_MS);
await sector.screenshot({ path: 'docs/screenshots/campaign.jpg', quality: 88 });

await close();
