// Plays quick battles at the default speed, and times the computer's share of each round as a player waits it out.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { Player } from '../tests/browser/player.js';
import { CHROMIUM_FLAGS, chromiumPath } from './chromium.js';

const SEEDS = process.argv.length > 2 ? process.argv.slice(2) : ['pace-1', 'pace-2', 'pace-3'];
const ROUNDS = 3;
const LIMIT_S = 10;

/** Runs in the page. A wait for the player's answer to a charge is not the computer's time. */
function keepTime() {
  window.rounds = [];
  let last = performance.now();
  const tick = () => {
    const now = performance.now();
    const round = /Round (\d+)/.exec(document.querySelector('.hud')?.textContent)?.[1];
    const acting = document.querySelector('.hud[aria-busy="true"] .order [aria-current="true"]');
    if (round && acting?.textContent.includes('Bloody Fang')) {
      window.rounds[round - 1] ??= { ms: 0, fighters: new Set() };
      window.rounds[round - 1].ms += now - last;
      window.rounds[round - 1].fighters.add(acting.querySelector('b').textContent);
    }
    last = now;
    requestAnimationFrame(tick);
  };
  tick();
}

const server = await preview({ preview: { port: 0 }, logLevel: 'error' });
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
const rows = [];

for (const seed of SEEDS) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const player = new Player(page);
  await page.addInitScript(keepTime);
  await page.goto(`${server.resolvedUrls.local[0]}#/quick?seed=${seed}`);
  await player.settle();
  const enough = page.getByRole('heading', { name: new RegExp(`^Round ${ROUNDS + 1} `) }).or(player.result);
  while (!(await enough.count())) {
    await player.takeStep(3);
    await player.settle();
  }
  const rounds = await page.evaluate(() => window.rounds.map(({ ms, fighters }) => [ms, fighters.size]));
  for (const [place, [ms, activations]] of rounds.slice(0, ROUNDS).entries())
    rows.push({ seed, round: place + 1, activations, seconds: Math.round(ms / 100) / 10 });
  await page.close();
}

await browser.close();
await server.close();
console.table(rows);
if (!rows.length || rows.some(({ seconds }) => seconds >= LIMIT_S)) process.exitCode = 1;
