// The fight behind the menu: one map after another, or one picture of a fight if motion is to be reduced.
import { applyEvent } from '../../battle/applyEvent';
import type { Setup } from '../../battle/setup';
import { cloneWorld } from '../../battle/world';
import { randomToken } from '../../match/randomToken';
import { standardLevels } from '../../ruleset/catalogue';
import { openStage } from '../../scenes/openStage';
import type { Stage } from '../../scenes/Stage';
import { nextFrame } from '../common/nextFrame';
import { starterSetup } from '../starterSetup';
import { drift, heartOfFight } from './drift';
import { Skirmish } from './Skirmish';

const FIRST_MAP = 'sump-outfall';
/** The view is a little closer than a battle's, as long as it spans this much of the picture, and so both gangs. */
const [CLOSER, LEAST_SPAN_PX] = [1.1, 720];
const PACE = 0.75;
const FADE_MS = 1400;

export interface Venue {
  parent: HTMLElement;
  /** The part of the screen that the menu leaves clear. */
  opening: HTMLElement;
  calm: boolean;
}

const fade = (canvas: HTMLElement, ...opacity: number[]) =>
  canvas.animate({ opacity }, { duration: FADE_MS, easing: 'ease-in-out', fill: 'forwards' }).finished;

async function perform(stage: Stage, skirmish: Skirmish, ended: AbortSignal) {
  let { world } = skirmish;
  drift(stage, () => heartOfFight(stage, world));
  while (!world.result) {
    for (const event of await skirmish.advance()) {
      ended.throwIfAborted();
      world = cloneWorld(world);
      applyEvent(world, event);
      await stage.play(event, world);
    }
  }
}

/** Whatever it opens is closed when `ended` fires. */
async function showBattle(setup: Setup, { parent, opening, calm }: Venue, ended: AbortSignal) {
  const onEnd = (close: () => void) => {
    if (ended.aborted) close();
    ended.throwIfAborted();
    ended.addEventListener('abort', close);
  };
  const skirmish = new Skirmish(setup, randomToken());
  onEnd(() => skirmish.close());
  const { stage, canvas, photograph, close } = await openStage(parent, setup, skirmish.world);
  onEnd(close);
  stage.scenery.silent = true;
  Object.assign(stage.pacer, { speed: PACE, calm });
  const observer = new ResizeObserver(() => stage.rig.setWindow(opening.getBoundingClientRect()));
  observer.observe(opening);
  onEnd(() => observer.disconnect());
  stage.rig.zoomBy(Math.min(CLOSER, opening.clientWidth / LEAST_SPAN_PX / stage.rig.zoom));

  await skirmish.skipApproach();
  ended.throwIfAborted();
  stage.show(skirmish.world);
  stage.rig.lookAt(heartOfFight(stage, skirmish.world));
  await stage.ready;
  do await nextFrame();
  while (!stage.sharp && !ended.aborted);
  ended.throwIfAborted();
  if (calm) return parent.append(Object.assign(photograph(), { className: 'still' }));
  await Promise.all([fade(canvas, 0, 1), perform(stage, skirmish, ended)]);
  await fade(canvas, 1, 0);
}

export async function showLivingScene(venue: Venue, left: AbortSignal) {
  const levels = standardLevels();
  for (let map = levels.findIndex(({ id }) => id === FIRST_MAP); !left.aborted; map = (map + 1) % levels.length) {
    const over = new AbortController();
    const setup = starterSetup(levels[map].value.file, ['normal', 'normal']);
    await showBattle(setup, venue, AbortSignal.any([left, over.signal])).finally(() => over.abort());
    if (venue.calm) return;
  }
}
