// What the body does on its way somewhere.
import {
  climbing,
  crawling,
  dangling,
  falling,
  leaping,
  striding,
  striking,
  teetering,
  through,
} from '../../art/figures/posing/motions';
import { crouching } from '../../art/figures/posing/poses';
import { arch } from '../../art/numbers';
import type { Bearing } from './bearing';
import type { Clip, Frame } from './frame';

const FRAMES_PER_PACE = 4;
const VAULT_PX = 40;
const FLIGHT_PX = 90;

/** Where in a two-pace cycle a number of paces ends, in whole frames. */
const phaseOf = (paces: number) => (Math.floor(paces * FRAMES_PER_PACE) / (2 * FRAMES_PER_PACE)) % 1;

export const stride = ({ ready, held }: Bearing, paces: number, effort: number): Frame => ({
  pose: striding(ready, phaseOf(paces), effort),
  held,
  shift: { x: 0, y: -Math.abs(arch(paces)) * effort * 4 },
});

/** A run with the head down and the weapon drawn back. */
export function charge(bearing: Bearing, paces: number, weapon: number | null): Frame {
  const { guard, loadout, side } = bearing.wielding(weapon);
  const [{ hands }] = striking(guard, loadout, side, weapon);
  const run = stride(bearing, paces, 1);
  return { ...run, pose: { ...run.pose, lean: 24, hands }, tilt: 5 };
}

/** The wings beat by themselves. */
export const glide = ({ ready, held }: Bearing): Frame => ({ pose: striding(ready, 0, 1), held });

/** Only the wheels change, so two pictures serve each heading. */
export const drive = ({ rest }: Bearing, paces: number): Frame => ({
  ...rest,
  pose: { ...rest.pose, gesture: { ...rest.pose.gesture, phase: (Math.floor(paces * 2) % 2) / 8 } },
  shift: { x: 0, y: -Math.abs(arch(paces)) * 1.5 },
});

export const crawl = (paces: number): Frame => ({ pose: crawling(phaseOf(paces * 2)), held: [], reversed: true });

export const climb: Clip = (progress) => ({ pose: climbing(phaseOf(progress * 5)), held: [], baseOpacity: 0 });

export const vault = ({ ready, held }: Bearing, progress: number): Frame => ({
  pose: through([striding(ready, 0, 1), leaping(ready), leaping(ready), striding(ready, 0.5, 1)], progress, 6),
  held,
  shift: { x: 0, y: -arch(progress) * VAULT_PX },
  tilt: Math.sin(progress * Math.PI * 2) * 9,
  baseOpacity: 1 - Math.min(1, arch(progress) * 2),
});

export const hang =
  ({ wielding }: Bearing, arm: number | null): Clip =>
  (progress) => {
    const { guard, inHand, weapon } = wielding(arm);
    const held = inHand.filter((slot) => slot === weapon);
    return { pose: dangling(guard), held, tilt: 12 * arch(progress), baseOpacity: 0 };
  };

/** A jumper gathers itself; anyone else loses its balance. */
export function brink({ ready, rest, upright }: Bearing, jumps: boolean): Clip {
  if (jumps) return (progress) => ({ ...rest, pose: through([ready, crouching(ready)], progress * 0.7, 3) });
  return (progress) => ({
    ...rest,
    pose: upright ? through([rest.pose, teetering(ready)], Math.min(1, progress * 2), 2) : rest.pose,
    tilt: -(progress ** 2) * 14,
  });
}

export function plunge({ ready, rest, upright }: Bearing, jumps: boolean): Clip {
  const flailing = [falling(ready, -1), falling(ready, 1), falling(ready, -1)];
  const lean = upright ? [-14, -34] : [-58, -48];
  return (progress) => ({
    pose: jumps ? through([leaping(ready), falling(ready)], progress, 3) : through(flailing, progress, 4),
    held: rest.held,
    tilt: jumps ? 10 * (1 - progress) : lean[0] + (lean[1] - lean[0]) * progress,
    squash: -0.1 * progress ** 2,
    baseOpacity: 0,
  });
}

/** Flattened by the blow, and slow to straighten. */
export function land({ ready, rest, upright }: Bearing): Clip {
  const low = crouching(ready);
  return (progress) => ({
    ...rest,
    pose: upright ? through([low, low, rest.pose], progress, 6) : rest.pose,
    squash: 0.24 * Math.max(0, 1 - progress * 3),
    shift: { x: 0, y: upright ? 0 : -arch(Math.min(1, progress * 2)) * 7 },
  });
}

/** `away` is 1 for the right of the screen. */
export const flee =
  (bearing: Bearing, away: number): Clip =>
  (progress) => ({
    ...(bearing.upright ? stride(bearing, progress * 4, 1) : crawl(progress)),
    shift: { x: away * progress ** 1.4 * FLIGHT_PX * (bearing.upright ? 1 : 0.4), y: 0 },
    opacity: 1 - progress ** 3,
    baseOpacity: Math.max(0, 1 - progress * 3),
  });
