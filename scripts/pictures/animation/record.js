// Plays a turn of the built game by mouse, and makes the README's animation of it. It needs ffmpeg.
// An argument is the seed of the battles in which to look for the turn.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { Player } from '../../../tests/browser/player.js';
import { storeBattles } from '../../../tests/browser/storeBattles.js';
import { openBuiltGame } from '../../builtGame.js';
import { onPath } from '../../chromium.js';
import { Camera, FPS } from './Camera.js';
import { findScene } from './findScene.js';

const FOLDER = 'test-results/animation';
const PICTURE = 'docs/screenshots/turn.webp';
/** A block that has barely changed is not stored again, which halves the cost of the flickering lamps. */
const ENCODING = '-vf scale=960:-1:flags=lanczos -pix_fmt yuv420p -c:v libwebp -cr_threshold 4000 -quality 62 -loop 0';
/** Where the pointer hides nothing. */
const ASIDE = { x: 1000, y: 600 };
const BAKE_MS = 15_000;

if (!onPath(['ffmpeg', 'ffmpeg.exe'])) throw new Error('No ffmpeg was found. Install it, and try again.');
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const { record, cell, target } = findScene(`${FOLDER}/battles`, process.argv[2] ?? '1');

const { address, browser, close } = await openBuiltGame();
const page = await browser.newPage({
  baseURL: address,
  viewport: { width: 1280, height: 720 },
  serviceWorkers: 'block',
});
const player = new Player(page);
await player.prefer({ muted: true });
await page.clock.install();
await storeBattles(page, [{ summary: { id: 'turn', revision: 1 }, record }]);
await page.goto('./#/battle/turn');
await player.settle();
await page.waitForTimeout(BAKE_MS);

const camera = new Camera(page, FOLDER);
const isIdle = () => page.locator('.hud[aria-busy="false"]').count();
const { x, y } = await player.active();
await camera.start({ x, y: y + 30 });
await camera.glide(await player.placeOfCell(cell), 0.6);
await camera.hold(1);
await camera.click();
await camera.holdUntil(isIdle);
await camera.hold(0.3);
await camera.glide(await player.placeOfFighter(target), 0.4);
await camera.hold(1);
await camera.click();
await camera.hold(1);
await camera.click();
await camera.glide(ASIDE, 0.5);
await camera.holdUntil(async () => !(await player.find(target)) || isIdle());
await camera.hold(0.6);
await close();

execFileSync('ffmpeg', `-v error -y -framerate ${FPS} -i ${FOLDER}/%d.png ${ENCODING} ${PICTURE}`.split(' '));
console.log(`Wrote ${PICTURE}, of ${camera.frames} frames.`);
