// Times each computer gang's activations in each round by the wall clock, at the default speed. Each seed is watched once,
// and played once by a person who only ends their turns and always fires overwatch.
import { Player } from '../../tests/browser/player.js';
import { openBuiltGame } from '../builtGame.js';

const SEEDS = process.argv.length > 2 ? process.argv.slice(2) : ['pace-4', 'pace-5'];
const ROUNDS = 3;
const LIMIT_S = 10;

/** Runs in the page, and reads who is acting from the bar that says so. */
async function timeRounds(rounds) {
  const turns = {};
  for (let last = performance.now(); ; ) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    const round = Number(/\d+/.exec(document.querySelector('.goal h2').textContent));
    if (round > rounds || document.querySelector('dialog[open]'))
      return Object.values(turns).map(({ fighters, ms, ...turn }) => ({
        ...turn,
        activations: fighters.size,
        seconds: Math.round(ms / 100) / 10,
      }));
    document.querySelector('.hud[aria-busy="false"] .key:last-child')?.click();
    const bar = document.querySelector('.waiting');
    const gang = bar?.style.getPropertyValue('--team');
    if (gang) {
      turns[round + gang] ??= { round, gang, ms: 0, fighters: new Set() };
      turns[round + gang].ms += now - last;
      turns[round + gang].fighters.add(bar.querySelector('h2').textContent);
    }
    last = now;
  }
}

const { address, browser, close } = await openBuiltGame();
const rows = [];

for (const seed of SEEDS.flatMap((each) => [each, `${each}&watch`])) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await new Player(page).prefer({ overwatch: Array(4).fill('always') });
  await page.goto(`${address}#/quick?seed=${seed}`);
  await page.locator('.goal').waitFor();
  rows.push(...(await page.evaluate(timeRounds, ROUNDS)).map((turn) => ({ seed, ...turn })));
  console.log(`Timed ${seed}.`);
  await page.close();
}

await close();
console.table(rows);
if (!rows.length || rows.some(({ seconds }) => seconds >= LIMIT_S)) process.exitCode = 1;
