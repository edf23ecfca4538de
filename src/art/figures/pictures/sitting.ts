import type { Appearance } from '../appearance';
import { modelOf, type Staging } from '../model';
import { loadoutOf } from '../posing/loadout';
import type { Pose } from '../posing/skeleton';
import type { Sprite } from './cutOut';
import { paintModel } from './figureSprite';
import { dimmed, shrouded, xRay } from './treatments';

/** How a figure stands, and what it holds. */
export interface Attitude {
  held: readonly number[];
  absent: readonly number[];
  pose: Pose;
  staging: Staging;
}

const LIGHTS = { plain: (sprite: Sprite) => sprite, dimmed, shrouded };
export type Light = keyof typeof LIGHTS;

/** All that decides a figure's picture on the board, as plain data that a worker can be given. */
export interface Sitting extends Attitude {
  appearance: Appearance;
  scale: number;
  light: Light;
  /** The colour of a see-through copy, if that is what is wanted. */
  xRay?: string;
}

export const modelIn = (appearance: Appearance, { held, absent, pose, staging }: Attitude) =>
  modelOf(appearance, loadoutOf(appearance.weapons, held, absent), pose, staging);

export const lit = (sprite: Sprite, light: Light) => LIGHTS[light](sprite);

export function paintSitting(sitting: Sitting) {
  const { appearance, pose, scale, light } = sitting;
  const sprite = lit(paintModel(appearance, modelIn(appearance, sitting), pose, scale), light);
  return sitting.xRay ? xRay(sprite, sitting.xRay) : sprite;
}
