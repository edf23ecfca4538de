// Takes the guided battle as a newcomer does, by doing what the lesson's card says to whatever it marks.
const BODY_HEIGHT = 62;

export class Pupil {
  constructor(page, { touch = false } = {}) {
    this.page = page;
    this.touch = touch;
    this.lesson = page.getByRole('region', { name: 'Lesson' });
  }

  /** Waits until the card wants something and its markers have come to rest, and reads it. */
  read() {
    return this.page.evaluate(async () => {
      const text = (selector) => document.querySelector(`.lesson ${selector}`)?.textContent ?? '';
      const places = () => [...document.querySelectorAll('.markers i')].map(({ style }) => style.translate).join();
      let last;
      for (let still = 0; still < 4; await new Promise(requestAnimationFrame)) {
        const ready = text('.next') || (text('.words') && document.querySelector('.hud[aria-busy="false"]'));
        still = ready && places() === last ? still + 1 : 0;
        last = places();
      }
      return { title: text('h2'), progress: text('small'), words: text('.words'), knack: text('.knack') };
    });
  }

  /** Does what the card says, and waits for it to take effect. */
  async obey({ words, knack }) {
    const button = (target) => (this.touch ? target.tap() : target.click());
    const [, named] = /^(?:Click|Tap) (\w+)\.$/.exec(knack) ?? [];
    if (!knack) await button(this.lesson.getByRole('button', { name: 'Next' }));
    else if (knack.includes('marked cell')) await this.pressMarker(0, this.touch ? 2 : 1);
    else if (knack.includes('red button')) await button(this.page.locator('.odds .confirm'));
    else if (knack.includes('either answer')) await button(this.page.locator('.overwatch .answers button').first());
    else if (await this.page.locator('.markers i').count()) await this.pressMarker(BODY_HEIGHT, 1);
    else await button(this.page.locator('.actions').getByRole('button', { name: named, exact: true }));
    await this.page.waitForFunction((old) => document.querySelector('.lesson .words')?.textContent !== old, words);
  }

  async pressMarker(above, times) {
    const { x, y } = await this.page
      .locator('.markers i')
      .first()
      .evaluate((marker, rise) => {
        const { x, y } = marker.getBoundingClientRect();
        return { x, y: y - rise * Number(marker.style.scale) };
      }, above);
    for (let press = 0; press < times; press++)
      await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Follows the cards until one matches, and gives every card read. */
  async followUntil(stop) {
    const cards = [];
    for (;;) {
      const card = await this.read();
      cards.push(card);
      if (stop(card)) return cards;
      await this.obey(card);
    }
  }
}
