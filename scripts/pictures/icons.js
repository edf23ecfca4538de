// Renders assets/icon.svg as the installed game's icons.
import { readFileSync } from 'node:fs';
import { launchChromium } from '../chromium.js';

/** Launchers cut their own shape from these, and a maskable icon may lose all but a circle of 80%. */
const fullBleed = (scale) => `#ground { rx: 0 } #emblem { scale: ${scale}; transform-origin: center }`;

const ICONS = [
  { name: 'icon-192', size: 192, style: '' },
  { name: 'icon-512', size: 512, style: '' },
  { name: 'icon-maskable', size: 512, style: fullBleed(0.8) },
  { name: 'apple-touch-icon', size: 180, style: fullBleed(0.92) },
];

const art = readFileSync('assets/icon.svg', 'utf8');
const browser = await launchChromium();
const page = await browser.newPage();
for (const { name, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${art}`);
  await page.screenshot({ path: `assets/public/${name}.png`, omitBackground: true });
}
await browser.close();
