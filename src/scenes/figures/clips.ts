// What the body does during each action, as a frame for any progress from 0 to 1.
import type { Appearance } from '../../art/figures/appearance';
import { handOf, loadoutOf } from '../../art/figures/loadout';
import {
  aiming,
  climbing,
  crawling,
  falling,
  flinching,
  leaping,
  striding,
  striking,
  through,
} from '../../art/figures/motions';
import { DOWN, hiding, OUT, standing } from '../../art/figures/poses';
import { clamp } from '../../art/numbers';
import type { Point } from '../../art/projection';
import type { Frame } from './Puppet';

export interface FigureState {
  /** Indexes into the fighter's weapons. */
  held: readonly number[];
  stance: 'standing' | 'hiding' | 'down' | 'out' | 'gone';
}
export type Clip = (progress: number) => Frame;

const FRAMES_PER_PACE = 4;
const VAULT_PX = 34;
const LUNGE_PX = 22;
/** Aim is rounded to this many degrees, so that few poses are baked. */
const AIM_STEP = 12;
const STEEPEST_AIM = 48;

const arch = (progress: number) => Math.sin(progress * Math.PI);
/** Where in a two-pace cycle a number of paces ends, in whole frames. */
const phaseOf = (paces: number) => (Math.floor(paces * FRAMES_PER_PACE) / (2 * FRAMES_PER_PACE)) % 1;

/** The clips of one fighter in one state. */
export function clipsOf({ weapons, livery }: Appearance, { held, stance }: FigureState) {
  const upright = (inHand = held) => standing(loadoutOf(weapons, inHand), livery.style);
  const ready = upright();
  const crouch = hiding(ready);
  const rests: Record<FigureState['stance'], Frame> = {
    standing: { pose: ready, held },
    hiding: { pose: crouch, held },
    down: { pose: DOWN, held: [] },
    out: { pose: OUT, held: [], baseOpacity: 0, lifeless: true },
    gone: { pose: ready, held, opacity: 0 },
  };
  const rest = rests[stance];
  /** A weapon that is used is seen in hand, even if it was stowed. */
  const wielding = (weapon: number | null) => {
    const inHand = weapon === null || held.includes(weapon) ? held : [weapon];
    const loadout = loadoutOf(weapons, inHand);
    return { inHand, loadout, side: handOf(loadout, weapon), guard: upright(inHand) };
  };

  return {
    rest,
    stride: (paces: number, effort: number): Frame => ({ pose: striding(ready, phaseOf(paces), effort), held }),
    crawl: (paces: number): Frame => ({ pose: crawling(phaseOf(paces * 2)), held: [], reversed: true }),
    climb: (progress: number): Frame => ({ pose: climbing(phaseOf(progress * 6)), held: [], baseOpacity: 0 }),
    vault: (progress: number): Frame => ({
      pose: through([striding(ready, 0, 1), leaping(ready), striding(ready, 0.5, 1)], progress, 4),
      held,
      shift: { x: 0, y: -arch(progress) * VAULT_PX },
    }),
    fall: (progress: number): Frame => ({
      ...rest,
      pose: through([rest.pose, falling(ready)], Math.min(1, progress * 3), 2),
      baseOpacity: 0,
    }),
    land: { ...rest, pose: stance === 'standing' ? crouch : rest.pose },
    flinch: (progress: number): Frame => ({
      ...rest,
      pose: through([flinching(rest.pose), rest.pose], progress ** 2, 3),
    }),

    collapse(into: 'down' | 'out'): Clip {
      const end = rests[into].pose;
      const poses = stance === 'down' || stance === 'out' ? [rest.pose, end] : [flinching(rest.pose), end];
      return (progress) => ({
        pose: through(poses, progress ** 1.6, 6),
        held: progress < 0.45 ? rest.held : [],
        baseOpacity: into === 'out' ? 1 - progress : 1,
      });
    },

    rise: (progress: number): Frame => ({
      pose: through(stance === 'down' || stance === 'out' ? [DOWN, crouch, ready] : [rest.pose, ready], progress, 6),
      held: progress < 0.4 ? rest.held : held,
    }),

    /** `heading` is from the shooter to the target, in pixels. */
    fire(weapon: number, heading: Point): Clip {
      const { inHand, loadout, side, guard } = wielding(weapon);
      const slope = (Math.atan2(heading.y, Math.abs(heading.x)) * 180) / Math.PI;
      const elevation = Math.round(clamp(slope, -STEEPEST_AIM, STEEPEST_AIM) / AIM_STEP) * AIM_STEP;
      const aim = (kick: number) => aiming(guard, loadout, side, elevation, kick);
      return (progress) => ({ pose: through([aim(0), aim(1), aim(0.5), aim(0)], progress, 3), held: inHand });
    },

    strike(weapon: number | null, heading: Point): Clip {
      const { inHand, loadout, side, guard } = wielding(weapon);
      const [windUp, blow] = striking(guard, loadout, side, weapon);
      const reach = LUNGE_PX / Math.max(1, Math.hypot(heading.x, heading.y));
      return (progress) => {
        const lunge = arch(Math.max(0, progress - 0.25) / 0.75) * reach;
        return {
          pose: through([guard, windUp, blow, blow, guard], progress, 8),
          held: inHand,
          shift: { x: heading.x * lunge, y: heading.y * lunge },
        };
      };
    },
  };
}
