// The built game in a tab of its own, drawn with WebGL.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { Player } from '../../../tests/browser/player';
import { storeBattles } from '../../../tests/browser/storeBattles';
import { shrinkWindow } from '../../../tests/browser/window';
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

/** Playwright keeps its pages in sight by pretending that they have the focus, and only its own session can stop that. */
async function hide(page) {
  const session = page._connection.toImpl(page).delegate._mainFrameSession._client;
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  const { windowId } = await session.send('Browser.getWindowForTarget');
  await session.send('Browser.setWindowBounds', { windowId, bounds: { windowState: 'minimized' } });
}

/** Gives `use` a tab with some battles stored. It goes from one to another without leaving the page. */
export async function inTab(battles, settings, use) {
  const server = await preview({ preview: { port: 0 }, logLevel: 'error' });
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  try {
    const [baseURL] = server.resolvedUrls.local;
    const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    page.setDefaultTimeout(300_000);
    await shrinkWindow(page);
    await page.addInitScript(spareTheCard);
    const player = new Player(page);
    await player.prefer({ overwatch: Array(4).fill('always'), ...settings });
    await storeBattles(page, battles);
    const visit = (route) => page.goto(`./?renderer=webgl#/${route}`);
    async function open({ summary }) {
      const last = await page.$('.battle');
      await visit(`battle/${summary.id}`);
      await last?.waitForElementState('hidden');
      await last?.dispose();
      await page.waitForFunction(() => Boolean(document.querySelector('.hud')));
    }
    const result = await use({ browser, page, player, visit, open, hide: () => hide(page) });
    if (faults.length) throw faults[0];
    return result;
  } finally {
    await browser.close();
    await server.close();
  }
}
