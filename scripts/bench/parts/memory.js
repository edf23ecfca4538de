import { setTimeout as sleep } from 'node:timers/promises';
import { rounded } from '../figures';
import { LARGE, SMALL } from '../inputs';
import { inTab } from '../tab/inTab';
import { savedBattle } from '../tab/savedBattle';

const BATTLES = 20;
/** The first few load code and compile it. */
const WARM_UP = 4;
/** Compiled code alone moves the heap by this much. One battle that was kept would be several times as large. */
const HEAP_NOISE_MB = 1;
const TEXTURES_MB = 256;
const COMPUTERS = ['normal', 'normal'];

const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;

/** Runs in the page, and keeps count of the bytes in the textures of live contexts, and the most that there have been. */
function weighTextures() {
  const gl = WebGLRenderingContext.prototype;
  const { texImage2D, deleteTexture, bindTexture } = gl;
  const sizes = new WeakMap();
  const textures = { bytes: 0, most: 0, uploads: 0 };
  let bound;
  function weigh(texture, bytes) {
    textures.bytes += bytes - (sizes.get(texture) ?? 0);
    textures.most = Math.max(textures.most, textures.bytes);
    sizes.set(texture, bytes);
  }
  gl.bindTexture = function (target, texture) {
    bound = texture && new WeakRef(texture);
    bindTexture.call(this, target, texture);
  };
  gl.texImage2D = function (...given) {
    const { width, height } = given.length > 6 ? { width: given[3], height: given[4] } : given[5];
    weigh(bound.deref(), width * height * 4);
    textures.uploads++;
    texImage2D.apply(this, given);
  };
  gl.deleteTexture = function (texture) {
    if (texture) weigh(texture, 0);
    deleteTexture.call(this, texture);
  };
  window.textures = textures;
}

/** What the tab holds on a screen that has no board. */
async function holdings({ page, visit }) {
  await visit('settings');
  await page.waitForFunction(() => !document.querySelector('.battle'));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await sleep(1500);
  const inspector = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await inspector.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await inspector.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await inspector.send('Memory.getDOMCounters');
  async function count(kind) {
    const { result } = await inspector.send('Runtime.evaluate', { expression: `${kind}.prototype` });
    const { objects } = await inspector.send('Runtime.queryObjects', { prototypeObjectId: result.objectId });
    return Number(/\d+/.exec(objects.description));
  }
  const counts = {
    nodes,
    listeners: jsEventListeners,
    workers: page.workers().length,
    contexts: await count('WebGLRenderingContext'),
    bitmaps: await count('ImageBitmap'),
    canvases: await count('OffscreenCanvas'),
    'sound nodes': await count('AudioNode'),
  };
  await inspector.detach();
  return { bytes: usedSize + backingStorageSize, counts };
}

/** Every battle has a board, gangs and dice of its own. */
async function growthRow(seed) {
  const battles = Array.from({ length: WARM_UP + BATTLES }, (_, place) =>
    savedBattle(SMALL, `${seed}-${place}`, COMPUTERS),
  );
  const [before, after] = await inTab(battles, { speed: 'Instant' }, async (tab) => {
    async function watch(some) {
      for (const battle of some) {
        await tab.open(battle);
        await tab.page.keyboard.press('Shift');
        await tab.page.waitForFunction(() => Boolean(document.querySelector('dialog[open]')));
      }
      return holdings(tab);
    }
    return [await watch(battles.slice(0, WARM_UP)), await watch(battles.slice(WARM_UP))];
  });
  const counts = Object.keys(before.counts);
  return {
    work: `Memory over ${BATTLES} battles in one tab`,
    size: SMALL.name,
    ours: [
      `Heap ${megabytes(before.bytes)} to ${megabytes(after.bytes)}`,
      ...counts.map((kind) => `${kind} ${before.counts[kind]} to ${after.counts[kind]}`),
    ].join('; '),
    peer: '',
    target: 'no growth',
    met:
      after.bytes - before.bytes < HEAP_NOISE_MB * 1e6 &&
      counts.every((kind) => after.counts[kind] <= before.counts[kind]),
  };
}

/** The computer fights on while the whole board is baked, and the camera goes in, out and round. */
async function texturesRow(seed) {
  const battle = savedBattle(LARGE, seed, COMPUTERS, 3);
  const most = await inTab([battle], { speed: '4×' }, async ({ page, open }) => {
    await page.addInitScript(weighTextures);
    await open(battle);
    const read = () => page.evaluate(() => window.textures);
    async function awaitBaking() {
      // Fighters take a few new poses a second, and scenery arrives by the dozen.
      for (let [last, now] = [0, await read()]; now.uploads - last > 40; [last, now] = [now.uploads, await read()])
        await sleep(2000);
    }
    await page.mouse.move(640, 360);
    await awaitBaking();
    for (const wheel of [-2000, 4000, -1200]) {
      await page.mouse.wheel(0, wheel);
      await sleep(4000);
    }
    await page.keyboard.press('q');
    await sleep(4000);
    await awaitBaking();
    return (await read()).most;
  });
  return {
    work: 'Textures',
    size: LARGE.name,
    ours: `${megabytes(most)} at most`,
    peer: '',
    target: `under ${TEXTURES_MB} MB`,
    met: most < TEXTURES_MB * 1e6,
  };
}

export const measure = async ({ seed }) => [await growthRow(seed), await texturesRow(seed)];
