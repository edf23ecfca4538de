// One player's visit to the game, with a stopwatch on each thing that they do.

/** In milliseconds: for a screen to open, or for a click to be answered. */
const PROMPT = 500;

/** Runs in the page. */
const shows = ([selector, text = '']) =>
  [...document.querySelectorAll(selector)].some((each) => `${each.value} ${each.textContent}`.includes(text));

/** Runs in the page. */
const nextPaint = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
const nextLull = () => new Promise((idle) => requestIdleCallback(idle, { timeout: 10_000 }));

export class Visit {
  timings = [];

  constructor(page) {
    this.page = page;
  }

  /** `sign` is a selector, alone or with some of its text. */
  async see(sign) {
    await this.page.waitForFunction(shows, [sign].flat());
    await this.page.evaluate(nextPaint);
  }

  /** From the deed until its sign has been painted. The page is left to finish its pictures before the next. */
  async time(work, size, deed, sign, limit = PROMPT) {
    const start = performance.now();
    await deed();
    await this.see(sign);
    this.timings.push({ work, size, ms: performance.now() - start, limit });
    await this.page.evaluate(nextLull);
  }

  /** For work that shows its progress, or that plays out on the board. */
  job = (work, size, deed, sign) => this.time(work, size, deed, sign, null);

  // Each of these gives a deed. The search for its control is not timed.
  going = (hash) => () => this.page.evaluate((to) => location.assign(to), hash);
  pressing = (key) => () => this.page.keyboard.press(key);

  async clicking(name, role = 'button') {
    const control = this.page.getByRole(role, { name }).first();
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    return () => this.page.mouse.click(x + width / 2, y + height / 2);
  }

  async saving(name) {
    const click = await this.clicking(name);
    return () => Promise.all([this.page.waitForEvent('download'), click()]);
  }

  async pasting(label, text) {
    await this.page.getByLabel(label).focus();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    return this.pressing('ControlOrMeta+v');
  }

  picking = (paths) => () => this.page.locator('input[type=file]').first().setInputFiles(paths);

  /** A step on the way, which is not timed. */
  async pass(deed, sign) {
    await deed();
    await this.see(sign);
    await this.page.evaluate(nextLull);
  }
}
