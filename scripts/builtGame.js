import { preview } from 'vite';
import { launchChromium } from './chromium.js';

/** Serves the built game on a free port, and starts a browser to visit it. */
export async function openBuiltGame() {
  const server = await preview({ preview: { port: 0 }, logLevel: 'error' });
  const browser = await launchChromium();
  async function close() {
    await browser.close();
    await server.close();
  }
  return { address: server.resolvedUrls.local[0], browser, close };
}
