// Where a player's mouse goes, and what it finds there.

/** About a run, in pixels at the usual zoom. */
const REACH = { x: 420, y: 210 };
const CHEST_PX = 50;

/** Runs in the page. Points on the bare board around the active fighter, and on the enemies in view. */
function placesInView({ offsets, chest }) {
  const zoom = Number(document.querySelector('.labels').style.getPropertyValue('--zoom'));
  const name = document.querySelector('.order [aria-current="true"] b').textContent.trim();
  const labels = [...document.querySelectorAll('[data-anchor="foot"]')];
  const active = labels.find(({ dataset }) => dataset.name === name);
  const teamOf = ({ style }) => style.getPropertyValue('--team');
  const from = (label, dx, dy) => {
    const { x, y } = label.getBoundingClientRect();
    return { x: x + dx * zoom, y: y + dy * zoom };
  };
  const isBare = ({ x, y }) => document.elementFromPoint(x, y)?.matches('.board canvas');
  const enemies = labels.filter((label) => teamOf(label) !== teamOf(active));
  return {
    cells: offsets.map(({ x, y }) => from(active, x, y)).filter(isBare),
    enemies: enemies.map((label) => from(label, 0, -chest)).filter(isBare),
  };
}

/** Up to so many cells and enemies, in a random order. */
export async function placesToPoint(page, luck, cells, enemies) {
  const within = (reach) => luck.between(-reach, reach);
  const offsets = Array.from({ length: cells * 2 }, () => ({ x: within(REACH.x), y: within(REACH.y) }));
  const places = await page.evaluate(placesInView, { offsets, chest: CHEST_PX });
  return luck.shuffled([...places.cells.slice(0, cells), ...luck.shuffled(places.enemies).slice(0, enemies)]);
}

/** Runs in the page. It waits for any odds that are still to come, and says in the trace whether new ones are now shown. */
async function lookAtPanel() {
  await new Promise(requestAnimationFrame);
  const isAwaited = () => document.querySelector('.odds[aria-busy="true"]');
  if (isAwaited()) console.timeStamp('awaited');
  while (isAwaited()) await new Promise(requestAnimationFrame);
  const panel = document.querySelector('.odds');
  const [before, now] = [window.lastPanel, panel?.textContent];
  const shown = panel?.querySelector('.headline') && (panel.matches('.cell') ? 'path' : 'attack');
  window.lastPanel = now;
  if (shown && now !== before) console.timeStamp('shown');
  return shown;
}

export async function pointAt(page, { x, y }) {
  await page.mouse.move(x, y);
  return page.evaluate(lookAtPanel);
}
