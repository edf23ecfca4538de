// A person plays the computer at the usual speed. A frame's script is all that the page runs until the next frame.
import { setTimeout as sleep } from 'node:timers/promises';
import { Luck } from '../../../src/board/generator/Luck';
import { duration, median, percentile } from '../figures';
import { LARGE, SIZES } from '../inputs';
import { inTab } from '../tab/inTab';
import { placesToPoint, pointAt } from '../tab/pointing';
import { savedBattle } from '../tab/savedBattle';
import { drawsFrame, runsOf, scriptIn, traced } from '../tab/traced';

const TARGET_MS = { frame: 4, task: 50 };
const ROUND = 3;
const DECISIONS = 10;
/** How long the person looks at each thing. */
const GLANCE_MS = 250;
const HIDDEN_MS = { grace: 2000, watched: 3000 };

async function awaitTurn(page) {
  const isIdle = () => Boolean(document.querySelector('.hud[aria-busy="false"]'));
  do await sleep(GLANCE_MS);
  while (!(await page.evaluate(isIdle)));
}

/** Looks at a few cells, and then attacks if it can, or else moves. Now and then it has the threat map up. */
async function decide({ page }, luck, showsThreats) {
  const press = async (key) => {
    await page.keyboard.press(key);
    await sleep(GLANCE_MS);
  };
  if (showsThreats) await press('t');
  let way;
  for (const place of await placesToPoint(page, luck, 3, 0)) {
    if ((await pointAt(page, place)) === 'path') way = place;
    await sleep(GLANCE_MS);
  }
  if (showsThreats) await press('t');
  if (await page.evaluate(() => Boolean(document.querySelector('.targets')))) {
    await press('Tab');
    await press('Enter');
  } else if (way) await page.mouse.click(way.x, way.y);
  else await press('e');
}

async function playedRows(size, seed) {
  const battle = savedBattle(size, seed, ['human', 'normal'], ROUND);
  const luck = new Luck(`frames ${seed}`);
  const { main } = await inTab([battle], {}, async (tab) => {
    await tab.open(battle);
    await sleep(GLANCE_MS);
    return traced(tab, `frames-${size.name}`, async () => {
      for (let decision = 0; decision < DECISIONS; decision++) {
        await awaitTurn(tab.page);
        if (await tab.page.evaluate(() => Boolean(document.querySelector('dialog[open]')))) return;
        await decide(tab, luck, decision % 4 === 1);
      }
    });
  });
  const frames = runsOf(main, drawsFrame).map(scriptIn);
  const [high, longest] = [percentile(frames, 0.95), main.reduce((most, { whole }) => Math.max(most, whole), 0)];
  const common = { size: size.name, peer: '' };
  return [
    {
      ...common,
      work: 'Script per frame with WebGL',
      ours: `${duration(high)} at the 95th percentile of ${frames.length}; median ${duration(median(frames))}`,
      target: `under ${TARGET_MS.frame} ms`,
      met: high < TARGET_MS.frame,
    },
    {
      ...common,
      work: 'Longest task during play',
      ours: `${duration(longest)}; ${main.filter(({ whole }) => whole > TARGET_MS.task).length} over the target`,
      target: `${TARGET_MS.task} ms`,
      met: longest <= TARGET_MS.task,
    },
  ];
}

/** At the Instant speed, where nothing waits for a frame, and with most of the scenery still to be baked. */
async function hiddenRow(seed) {
  const battle = savedBattle(LARGE, seed, ['normal', 'normal']);
  const { main, workers } = await inTab([battle], { speed: 'Instant' }, async (tab) => {
    await tab.open(battle);
    await tab.hide();
    await sleep(HIDDEN_MS.grace);
    if (!(await tab.page.evaluate(() => document.hidden))) throw new Error('The tab is still in sight.');
    return traced(tab, 'hidden', () => sleep(HIDDEN_MS.watched));
  });
  const busy = [...main, ...workers].filter(({ script, causes }) => script && !causes.has('traced'));
  return {
    work: 'Script in a hidden tab, workers included',
    size: LARGE.name,
    ours: `${busy.length ? duration(scriptIn(busy)) : 'None'} in ${duration(HIDDEN_MS.watched)}`,
    peer: '',
    target: 'none',
    met: !busy.length,
  };
}

export async function measure({ seed }) {
  const rows = [];
  for (const size of SIZES) rows.push(...(await playedRows(size, seed)));
  return [...rows, await hiddenRow(seed)];
}
