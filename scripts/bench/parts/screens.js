// Every screen of the built game, with its usual data and with ten times as much.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { Player } from '../../../tests/browser/player';
import { CHROMIUM_FLAGS, chromiumPath } from '../../chromium';
import { filesFor } from '../tenfold/files';
import { JOURNEYS } from '../tenfold/journeys';
import { rowsOf, TENFOLD, USUAL } from '../tenfold/scales';
import { Visit } from '../tenfold/Visit';

const PATIENCE_MS = 300_000;

/** With no animations, so that only work is timed. */
const BROWSING = {
  viewport: { width: 1280, height: 720 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
  permissions: ['clipboard-read', 'clipboard-write'],
};

async function timingsAt(scale, seed, browser, baseURL) {
  const files = await filesFor(scale, seed);
  const timings = [];
  for (const journey of Object.values(JOURNEYS)) {
    const page = await browser.newPage({ ...BROWSING, baseURL });
    page.setDefaultTimeout(PATIENCE_MS);
    await new Player(page).prefer({ speed: 'Instant', muted: true });
    await page.goto('#/settings');
    const visit = new Visit(page);
    await journey(visit, files, scale);
    timings.push(...visit.timings);
    await page.close();
  }
  return timings;
}

export async function measure({ seed }) {
  const server = spawn(process.execPath, ['dist/cli/ulysses.js', '--port', '0']);
  const [baseURL] = /http:\S+/.exec(await once(server.stdout, 'data'));
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  try {
    return rowsOf(await timingsAt(USUAL, seed, browser, baseURL), await timingsAt(TENFOLD, seed, browser, baseURL));
  } finally {
    await browser.close();
    server.kill();
  }
}
