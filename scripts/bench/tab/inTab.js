// The built game in a tab of its own, drawn with WebGL.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { Player } from '../../../tests/browser/player';
import { storeBattles } from '../../../tests/browser/storeBattles';
import { resize } from '../../../tests/browser/window';
import { CHROMIUM_FLAGS, chromiumPath } from '../../chromium';

/**
 * Runs in the page. An emulated graphics card fills a few frames a second, and every frame of so slow an animation shows a
 * new pose. With a corner of the canvas to fill, frames come as they would on a real card, from the very same script.
 */
function spareTheCard() {
  const { viewport } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.viewport = function (x, y, width, height) {
    viewport.call(this, x, y, width >> 4, height >> 4);
  };
}

/** Playwright keeps the pages of a browser that it launches in sight, so this one is only joined. */
async function joinBrowser(profile) {
  const flags = [
    '--headless',
    '--no-sandbox',
    '--mute-audio',
    '--disable-renderer-backgrounding',
    '--disable-dev-shm-usage',
    '--remote-debugging-port=0',
  ];
  const program = spawn(chromiumPath(), [...CHROMIUM_FLAGS, ...flags, `--user-data-dir=${profile}`, 'about:blank']);
  const exit = once(program, 'exit');
  for await (const line of createInterface(program.stderr)) {
    const [address] = /ws:\S+/.exec(line) ?? [];
    if (!address) continue;
    program.stderr.resume();
    const quit = () => program.kill() && exit;
    return { browser: await chromium.connectOverCDP(address, { noDefaults: true }), quit };
  }
  throw new Error('Chromium did not start.');
}

/** Gives `use` a tab with some battles stored. It goes from one to another without leaving the page. */
export async function inTab(battles, settings, use) {
  const server = await preview({ preview: { port: 0 }, logLevel: 'error' });
  const profile = mkdtempSync(join(tmpdir(), 'ulysses-bench-'));
  const { browser, quit } = await joinBrowser(profile);
  try {
    const [site] = server.resolvedUrls.local;
    const [context] = browser.contexts();
    const [page] = context.pages();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    page.setDefaultTimeout(300_000);
    await resize(page, { width: 1280, height: 720 });
    await page.addInitScript(spareTheCard);
    const player = new Player(page);
    await player.prefer({ overwatch: Array(4).fill('always'), ...settings });
    await storeBattles(page, battles, site);
    const visit = (route) => page.goto(`${site}?renderer=webgl#/${route}`);
    async function open({ summary }) {
      const last = await page.$('.battle');
      await visit(`battle/${summary.id}`);
      await last?.waitForElementState('hidden');
      await last?.dispose();
      await page.waitForFunction(() => Boolean(document.querySelector('.hud')));
    }
    const result = await use({ browser, page, player, visit, open, hide: () => context.newPage() });
    if (faults.length) throw faults[0];
    return result;
  } finally {
    await browser.close();
    await quit();
    await server.close();
    rmSync(profile, { recursive: true, maxRetries: 10 });
  }
}
