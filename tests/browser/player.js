// Plays the game as a person does: it reads the screen, and moves and clicks the mouse.
const TILE = { halfWidth: 48, halfHeight: 24, storey: 112 };
const BODY_HEIGHT = 62;

function coordinates(name) {
  const [, column, row, storey = 0] = /^([A-Z])(\d+)(?:\^(\d))?$/.exec(name);
  return { x: column.charCodeAt(0) - 65, y: Number(row) - 1, storey: Number(storey) };
}

export function cellBeside(name, dx, dy) {
  const { x, y, storey } = coordinates(name);
  return `${String.fromCharCode(65 + x + dx)}${y + dy + 1}${storey ? `^${storey}` : ''}`;
}

export class Player {
  constructor(page) {
    this.page = page;
    this.cellPanel = page.getByRole('region', { name: 'Cell' });
    this.odds = page.getByRole('region', { name: 'Odds' });
    this.card = page.getByRole('region', { name: 'Fighter' });
    this.log = page.getByRole('region', { name: 'Log' });
    this.spoken = page.getByRole('log');
    this.hint = page.getByRole('tooltip');
    this.overwatch = page.getByRole('region', { name: 'Overwatch' });
    this.result = page.getByRole('dialog', { name: 'Result' });
    this.targets = page.getByRole('navigation', { name: 'Targets' }).getByRole('button');
  }

  key(name) {
    return this.page.locator('.actions').getByRole('button', { name, exact: true });
  }

  async prefer(settings) {
    await this.page.addInitScript((json) => {
      if (!localStorage.getItem('hive-ulysses-settings')) localStorage.setItem('hive-ulysses-settings', json);
    }, JSON.stringify(settings));
  }

  /** Waits until the game wants an answer and the camera has come to rest. */
  async settle() {
    await this.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      let last = '';
      for (let still = 0; still < 4; await frame()) {
        const idle = document.querySelector('.hud[aria-busy="false"]');
        const now = [...document.querySelectorAll('.feet, .feet > *')].map(({ style }) => style.translate).join();
        still = idle && now === last ? still + 1 : 0;
        last = now;
      }
    });
  }

  /** Everyone on the board: their cell, and where their feet are on the screen. */
  fighters() {
    return this.page.evaluate(() => {
      const zoom = Number(document.querySelector('.labels').style.getPropertyValue('--zoom'));
      return [...document.querySelectorAll('[data-anchor="foot"]')].map((label) => {
        const { x, y } = label.getBoundingClientRect();
        const { name, cell } = label.dataset;
        return { name, cell, x, y, zoom, colour: label.style.getPropertyValue('--team') };
      });
    });
  }

  async find(name) {
    return (await this.fighters()).find((fighter) => fighter.name === name);
  }

  async active() {
    return this.find((await this.page.locator('.order [aria-current="true"] b').textContent()).trim());
  }

  /** Drags the board first if the HUD is in the way. */
  async pointAt(locate) {
    const { mouse } = this.page;
    let at = await locate();
    if (
      !(await this.page.evaluate(({ x, y }) => Boolean(document.elementFromPoint(x, y)?.matches('.board canvas')), at))
    ) {
      const { width, height } = this.page.viewportSize();
      await mouse.move(width / 2, height / 2);
      await mouse.down();
      await mouse.move(width - at.x, height - at.y, { steps: 2 });
      await mouse.up();
      await this.settle();
      at = await locate();
    }
    await mouse.move(at.x, at.y);
  }

  /** Where a cell is on the screen, while the view is not turned. */
  async placeOfCell(name) {
    const [{ cell, x, y, zoom }] = await this.fighters();
    const [from, to] = [coordinates(cell), coordinates(name)];
    const [dx, dy, up] = [to.x - from.x, to.y - from.y, to.storey - from.storey];
    return { x: x + (dx - dy) * TILE.halfWidth * zoom, y: y + ((dx + dy) * TILE.halfHeight - up * TILE.storey) * zoom };
  }

  async placeOfFighter(name) {
    const { x, y, zoom } = await this.find(name);
    return { x, y: y - BODY_HEIGHT * zoom };
  }

  pointAtCell(name) {
    return this.pointAt(() => this.placeOfCell(name));
  }

  pointAtFighter(name) {
    return this.pointAt(() => this.placeOfFighter(name));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async click() {
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async moveTo(cell) {
    await this.pointAtCell(cell);
    await this.click();
    await this.settle();
  }

  /** Points at the nearest cell to the enemy that the game offers a move to, and says whether it found one. */
  async pointTowardsEnemy(reach = 5) {
    const me = await this.active();
    const here = coordinates(me.cell);
    const enemies = (await this.fighters())
      .filter(({ colour }) => colour !== me.colour)
      .map(({ cell }) => coordinates(cell));
    const gap = ([dx, dy]) => Math.min(...enemies.map(({ x, y }) => Math.hypot(here.x + dx - x, here.y + dy - y)));
    const steps = Array.from({ length: reach * 2 + 1 }, (_, step) => step - reach);
    const offsets = steps
      .flatMap((dx) => steps.map((dy) => [dx, dy]))
      .filter(([dx, dy]) => Math.hypot(dx, dy) <= reach && here.x + dx >= 0 && here.y + dy >= 0);
    for (const offset of offsets.sort((a, b) => gap(a) - gap(b)).slice(0, 24)) {
      await this.pointAtCell(cellBeside(me.cell, ...offset));
      if (await this.cellPanel.getByRole('heading', { name: /^(walk|run) /i }).count()) return true;
    }
    return false;
  }

  /** Clicks a target's figure, and the button that confirms; or its portrait, if another figure is in front. */
  async attack() {
    const [name] = (await this.targets.first().getAttribute('aria-label')).split(',');
    const picked = async () => (await this.targets.first().getAttribute('aria-pressed')) === 'true';
    await this.pointAtFighter(name);
    if (!(await picked()) && (await this.odds.getByRole('heading', { name, exact: true }).count())) await this.click();
    if (!(await picked())) await this.targets.first().click();
    await this.odds.locator('.confirm').click();
  }

  /** Does one sensible thing, and says what. */
  async takeStep(reach) {
    if (await this.overwatch.count()) {
      await this.overwatch.locator('.primary').click();
      return 'answered';
    }
    if (await this.targets.count()) {
      await this.attack();
      return 'attacked';
    }
    const fresh = (await this.key('Withdraw').getAttribute('aria-disabled')) === 'false';
    if (fresh && (await this.pointTowardsEnemy(reach))) {
      await this.click();
      return 'moved';
    }
    await this.key('End turn').click();
    return 'ended';
  }
}
