// One posed fighter of any species: its drawing, and the points on it that the board needs.
import { creatureOf } from '../creatures/catalogue';
import type { Creature, Seat } from '../creatures/creature';
import { gunsOf } from '../creatures/rigs/guns';
import { offset } from '../geometry';
import type { Point } from '../projection';
import type { Appearance } from './appearance';
import { physiqueOf } from './body/physique';
import { dollOf } from './doll';
import { at, group, NOTHING, type Part } from './drawing/parts';
import { crownOf } from './heads/catalogue';
import { type Gesture, STILL } from './posing/gesture';
import { handOf, type Loadout } from './posing/loadout';
import { SHOULDERED, seated } from './posing/poses';
import { HEAD_SCALE, type Pose, skeletonOf } from './posing/skeleton';
import { touchesBody } from './posing/touchesBody';
import { strainOf } from './strains/catalogue';
import { burrowing, CLINGING_RIPPERJACK, MOUND_HEIGHT, STRONGBOX } from './trappings';
import { isNatural } from './weapons/natural';

/** What the fighter's place in the battle adds to its pose. */
export interface Staging {
  posture?: Seat['posture'] | 'shouldered';
  /** A vehicle's, in eighths of a turn clockwise from the view's x axis. */
  heading?: number;
  /** A vehicle is never mirrored, so its guns turn by themselves. */
  trained?: 1 | -1;
  /** How far under the floor it is, from 0 to 1. */
  buried?: number;
  enveloped?: boolean;
  laden?: boolean;
}

/** In figure units. */
export interface Model {
  part: Part;
  /** Goes over any riders. */
  screen?: Part;
  head: Point;
  chest: Point;
  /** Where a load is carried. */
  back: Point;
  top: number;
  seats?: readonly Seat[];
  tipOf: (weapon: number | null) => Point;
  /** Without this, whatever is painted can be pointed at. */
  touches?: (point: Point) => boolean;
}

const LEGS_SHOWN = { standing: 2, shouldered: 2, astride: 1, sunk: 0, inside: 0 };

function dollModel(appearance: Appearance, loadout: Loadout, asked: Pose, { posture = 'standing' }: Staging): Model {
  const { look, weapons } = appearance;
  const afoot = strainOf(look)?.carriage?.(asked, loadout) ?? asked;
  const pose = posture === 'standing' ? afoot : posture === 'shouldered' ? SHOULDERED : seated(afoot);
  const skeleton = skeletonOf(pose, loadout, physiqueOf(appearance, pose));
  const { head, hips, arms, girth, lean } = skeleton;
  return {
    part: (brush, colours) => dollOf(appearance, loadout, pose, LEGS_SHOWN[posture])(brush, colours),
    head,
    chest: offset(hips, pose.lean, 2, -32),
    back: offset(hips, lean, -32 - 24 * girth, -60),
    top: head.y - crownOf(look) * HEAD_SCALE,
    tipOf(weapon) {
      if (weapon !== null && isNatural(weapons[weapon])) return offset(head, 0, 18, 14);
      const side = handOf(loadout, weapon);
      const { x, y } = loadout.hands[side]?.tip ?? { x: 0, y: 0 };
      return offset(arms[side].end, pose.hands[side][2], x, y);
    },
    touches: (point) => touchesBody(skeleton, point),
  };
}

function creatureModel(creature: Creature, { weapons }: Appearance, gesture: Gesture, staging: Staging): Model {
  const guns = gunsOf(weapons, gesture, staging.trained ?? 1);
  const { mouth, pintles = [], ...shape } = creature.shape(gesture, guns, staging.heading ?? 0);
  return {
    ...shape,
    tipOf(weapon) {
      const gun = guns.findIndex(({ index }) => index === weapon);
      return pintles[gun] ? offset(pintles[gun], 0, guns[gun].muzzle.x, guns[gun].muzzle.y) : mouth;
    },
  };
}

export const gestureOf = ({ gesture }: Pose): Gesture => ({ ...STILL, ...gesture });

export function modelOf(appearance: Appearance, loadout: Loadout, pose: Pose, staging: Staging = {}): Model {
  const creature = creatureOf(appearance.look);
  const model = creature
    ? creatureModel(creature, appearance, gestureOf(pose), staging)
    : dollModel(appearance, loadout, pose, staging);
  const { head, back, top } = model;
  const box = staging.laden ? at(back.x, back.y, -12, STRONGBOX) : NOTHING;
  const part = group(
    creature ? group(model.part, box) : group(box, model.part),
    staging.enveloped ? at(head.x, head.y, 0, CLINGING_RIPPERJACK) : NOTHING,
  );
  if (!staging.buried) return { ...model, part };
  const buried = burrowing(part, -top, staging.buried, gestureOf(pose).phase);
  const peak = { x: 0, y: -MOUND_HEIGHT / 2 };
  return { part: buried, head: peak, chest: peak, back: peak, top: -MOUND_HEIGHT, tipOf: () => peak };
}
