import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { resize } from './window.js';

export const SIZES = [
  [1920, 1080],
  [1366, 768],
  [1024, 768],
  [844, 390],
  [390, 844],
];

export async function expectAccessible(page, screen) {
  // Unless told otherwise, each audit loads axe afresh, and again in a second tab that only frames from other hosts need.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      grave.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      screen,
    )
    .toEqual([]);
}

/** Runs in the page. */
function layoutFaults() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const name = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 20)}"`;
  const faults = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  const boxes = shown('.hud .panel, .tools, .order, .targets, .key').map((element) => [
    element,
    element.getBoundingClientRect(),
  ]);
  for (const [element, { left, top, right, bottom }] of boxes) {
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(`${name(element)} leaves the screen`);
  }
  if (!document.querySelector('dialog[open]')) {
    for (const control of shown('.key, .tools button, .confirm, .overwatch .answers button, .gang')) {
      const { x, y, width, height } = control.getBoundingClientRect();
      if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        faults.push(`${name(control)} is covered`);
    }
  }
  for (const element of shown('button, .button, .panel, h1, h2, td, .gang')) {
    const cutOnPurpose = element.matches('.clipped, .unseen') || getComputedStyle(element).overflowX === 'auto';
    if (element.scrollWidth > element.clientWidth + 2 && !cutOnPurpose) faults.push(`${name(element)} overflows`);
  }
  return faults;
}

/** Leaves the page at the size that it had. */
export async function expectTidyAtEverySize(page, screen) {
  const original = page.viewportSize();
  for (const [width, height] of SIZES) {
    await resize(page, { width, height });
    expect.soft(await page.evaluate(layoutFaults), `${screen} at ${width}x${height}`).toEqual([]);
  }
  await resize(page, original);
}
