// One first visit to a page: how long until it can be used, and what crossed the wire by then.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { staticSite } from '../../src/cli/staticSite';

/** Serves a built folder as `ulysses` does, and notes when each file was asked for, by anyone, and the bytes sent. */
export async function openSite(folder) {
  const site = staticSite(folder);
  await site.warm();
  const sent = [];
  const server = createServer((request, response) => {
    const { socket, url } = request;
    const [askedAt, before] = [Date.now(), socket.bytesWritten];
    response.on('close', () => sent.push({ url, askedAt, bytes: socket.bytesWritten - before }));
    site.answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/`, sent, close: () => server.close() };
}

/** Runs in the page. The clock stops as the first frame that shows `selector` ends, or one that calls `arrive`. */
function watchFor(selector) {
  window.arrival = new Promise((arrived) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => arrived({ ms: performance.now(), at: Date.now() });
    window.arrive = () => port2.postMessage(0);
  });
  const look = () => (document.querySelector(selector) ? window.arrive() : requestAnimationFrame(look));
  if (selector) look();
}

/** `use` then proves that the page was ready. A file that was on its way counts in full. */
export async function coldStart(browser, site, { hash = '', selector, use }) {
  const context = await browser.newContext({ viewport: { width: 1600, height: 900 } });
  const page = await context.newPage();
  await page.addInitScript(watchFor, selector);
  site.sent.length = 0;
  await page.goto(site.address + hash, { waitUntil: 'commit' });
  const { ms, at } = await page.evaluate(() => window.arrival);
  await use?.(page);
  await context.close();
  const files = site.sent.filter(({ askedAt }) => askedAt <= at);
  return { ms, files, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
}
