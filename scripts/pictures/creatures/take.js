// Saves docs/screenshots/creatures.png.
import { writeFileSync } from 'node:fs';
import { createServer } from 'vite';
import { launchChromium } from '../../chromium.js';

const server = await createServer({
  server: { port: 0 },
  cacheDir: 'dist/creatures',
  optimizeDeps: { entries: ['scripts/pictures/creatures/sheet.js'] },
  logLevel: 'error',
});
await server.listen();
const browser = await launchChromium();
const page = await browser.newPage();
const [address] = server.resolvedUrls.local;
// The sheet needs the game's modules, and not its page.
await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
await page.goto(address);
const bytes = await page.evaluate(async () => {
  const { paintSheet } = await import('/scripts/pictures/creatures/sheet.js');
  return (await (await paintSheet()).convertToBlob()).bytes();
});
writeFileSync('docs/screenshots/creatures.png', bytes);
await browser.close();
await server.close();
