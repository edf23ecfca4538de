// A hover's script is that of the mouse's move, of the frame that shows its answer, and of every task that follows from it.
// Where the odds had not been worked out ahead, it includes all that their worker ran during the wait.
// Only those that bring up new odds are counted, since a cell out of reach costs next to nothing.
import { Luck } from '../../../src/board/generator/Luck';
import { duration, median, percentile } from '../figures';
import { SIZES } from '../inputs';
import { inTab } from '../tab/inTab';
import { placesToPoint, pointAt } from '../tab/pointing';
import { savedBattle } from '../tab/savedBattle';
import { drawsFrame, runsOf, scriptIn, traced } from '../tab/traced';

const TARGET_MS = 8;
/** The approach, and the thick of the fight. */
const ROUNDS = [2, 4];
const ACTIVATIONS = 6;
const POINTS = { cells: 16, enemies: 4 };

function hoversIn({ main, workers }) {
  const guide = workers.filter(({ address }) => address?.includes('guide.worker'));
  if (!guide.length) throw new Error('The trace has nothing of the worker that works out odds.');
  const has = (cause) => (task) => task.causes.has(cause);
  return runsOf(main, (task) => has('pointermove')(task) || has('keydown')(task))
    .filter((run) => run.some(has('shown')))
    .map((run) => {
      const [first, shown, awaited] = [run.find(drawsFrame), run.find(has('shown')), run.some(has('awaited'))];
      const own = run.filter((task) => !drawsFrame(task) || task === first || (awaited && task === shown));
      const waitedFor = awaited ? guide.filter(({ start, end }) => end > run[0].start && start < shown.start) : [];
      return { awaited, script: scriptIn(own) + scriptIn(waitedFor) };
    });
}

async function hoverOver(tab, battle, luck) {
  const { page, player } = tab;
  await tab.open(battle);
  await player.settle();
  const threads = await traced(tab, `hover-${battle.summary.id}`, async () => {
    for (let turn = 0; turn < ACTIVATIONS && !(await player.result.count()); turn++) {
      for (const place of await placesToPoint(page, luck, POINTS.cells, POINTS.enemies)) await pointAt(page, place);
      await player.press('e');
    }
  });
  return hoversIn(threads);
}

export async function measure({ seed }) {
  const rows = [];
  for (const size of SIZES) {
    const battles = ROUNDS.map((round) => savedBattle(size, seed, ['human', 'human'], round));
    const hovers = [];
    await inTab(battles, {}, async (tab) => {
      for (const battle of battles) hovers.push(...(await hoverOver(tab, battle, new Luck(`hover ${seed}`))));
    });
    const costs = hovers.map(({ script }) => script);
    const high = percentile(costs, 0.95);
    rows.push({
      work: 'Hover to path and odds shown',
      size: size.name,
      ours: `${duration(high)} at the 95th percentile of ${costs.length}; median ${duration(median(costs))}, worst ${duration(Math.max(...costs))}; ${hovers.filter(({ awaited }) => awaited).length} waited for the worker`,
      peer: '',
      target: `under ${TARGET_MS} ms of script`,
      met: high < TARGET_MS,
    });
  }
  return rows;
}
