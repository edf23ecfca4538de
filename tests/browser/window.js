// With no graphics card, compositing the window is a sixth of a test's cost, and nobody looks at it. The page keeps its
// emulated size, layout and screenshots in a window of any size.
const PEEPHOLE = { width: 100, height: 100 };

export async function shrinkWindow(page) {
  const browser = await page.context().newCDPSession(page);
  const { windowId } = await browser.send('Browser.getWindowForTarget');
  await browser.send('Browser.setWindowBounds', { windowId, bounds: PEEPHOLE });
  await browser.detach();
}

/** Playwright fits the window to each new size. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await shrinkWindow(page);
}
