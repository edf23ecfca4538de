// First visits to the game, in turn with visits to an empty page that has the whole of Phaser and its default settings.
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { controllerOf, startBattle } from '../../../src/battle/battle';
import { HUMAN } from '../../../src/battle/setup';
import { seededDice } from '../../../src/rules/dice';
import { standardLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { quickSetup } from '../../../src/ui/starterSetup';
import { CHROMIUM_FLAGS, chromiumPath } from '../../chromium.js';
import { coldStart, openSite } from '../coldStart';
import { duration, median, rounded } from '../figures';

const PEER = resolve('dist/bench/emptyPhaser');
const VISITS_TO_A_MAP = 3;
const MOST_BYTES = 1e6;

const TITLE = {
  selector: '.title nav a[href="#/quick"]',
  async use(page) {
    await page.getByRole('link', { name: /^Set up a battle/ }).click();
    await page.getByRole('button', { name: 'Start battle' }).waitFor();
  },
};

/** The HUD comes only once all the board in view is drawn, and has this button only while it takes orders. */
const END_TURN = '.hud[aria-busy="false"] [aria-label="End turn"]';

async function endTurn(page) {
  const actor = page.locator('.order [aria-current="true"]');
  const name = await actor.locator('b').textContent();
  await page.locator(END_TURN).click();
  await actor.filter({ hasNotText: name }).waitFor();
}

/** The seed picks the map and rolls the initiative, so this tries seeds until both are as wanted. */
async function quickBattle(level, seed, opener) {
  const query = new URLSearchParams({ seed });
  const setup = await quickSetup(query, seed);
  const { battle } = startBattle(RULESET, setup, seededDice(seed));
  if (setup.level.name !== level || controllerOf(battle.world, null) !== opener)
    return quickBattle(level, `${seed}x`, opener);
  return { hash: `#/quick?${query}`, selector: END_TURN, use: endTurn };
}

async function visitAll(browser, game, peer, seed) {
  const visits = { peer: [], title: [], ourMove: [], theirMove: [] };
  // A browser's first page pays for starting its processes.
  await coldStart(browser, peer, {});
  for (const { name: level } of standardLevels()) {
    for (let visit = 0; visit < VISITS_TO_A_MAP; visit++) {
      visits.peer.push(await coldStart(browser, peer, {}));
      visits.title.push(await coldStart(browser, game, TITLE));
      visits.ourMove.push(await coldStart(browser, game, await quickBattle(level, `${seed}${visit}`, HUMAN)));
    }
    visits.theirMove.push(await coldStart(browser, game, await quickBattle(level, seed, 'normal')));
  }
  return visits;
}

const timeOf = (visits) => median(visits.map(({ ms }) => ms));
const bytesOf = (visits) => Math.max(...visits.map(({ bytes }) => bytes));
const kilobytes = (bytes) => `${rounded(bytes / 1000)} kB`;

function rowsOf({ peer, title, ourMove, theirMove }) {
  const timing = (work, visits, most) => ({
    work,
    size: '',
    ours: `${duration(timeOf(visits))}, ${rounded(timeOf(visits) / timeOf(peer))}x`,
    peer: duration(timeOf(peer)),
    target: most ? `at most ${most}x` : '',
    met: most && timeOf(visits) <= most * timeOf(peer),
  });
  const bytes = bytesOf([...ourMove, ...theirMove]);
  return [
    timing('Title screen usable', title, 1),
    timing('Address to first order, when the player opens', ourMove, 3),
    timing('The same when the computer opens, with its moves animated', theirMove),
    {
      work: 'Transferred before the first order, at most',
      size: '',
      ours: kilobytes(bytes),
      peer: kilobytes(bytesOf(peer)),
      target: 'under 1 MB',
      met: bytes < MOST_BYTES,
    },
  ];
}

/** `GAME` names the folder of another build to measure. */
export async function measure({ seed }) {
  await build({
    configFile: false,
    logLevel: 'error',
    root: 'scripts/bench/emptyPhaser',
    build: { outDir: PEER, emptyOutDir: true },
  });
  const sites = await Promise.all([process.env.GAME ?? 'dist/game', PEER].map(openSite));
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  try {
    return rowsOf(await visitAll(browser, ...sites, seed));
  } finally {
    await browser.close();
    for (const site of sites) site.close();
  }
}
