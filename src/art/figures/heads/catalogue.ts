// Head space: (0, 0) is the middle of the skull, which is about 34 by 42.
import type { Look } from '../../../content/look';
import { at, group, NOTHING } from '../drawing/parts';
import { strainOf } from '../strains/catalogue';
import { FACES } from './faces';
import { HAIR, type Top } from './hair';
import { HEADGEAR } from './headgear';
import { MASKS, type Mask } from './masks';

const TOPS: Record<Look['hair'], Top> = { ...HAIR, ...HEADGEAR };

/** `worn` is face gear, which shows wherever the look's own mask leaves room. */
export function headOf(look: Look, worn: readonly Mask[]) {
  const strain = strainOf(look);
  if (strain) return strain.head;
  const { build, hair, mask } = look;
  const { part, ear = NOTHING, jaw } = FACES[build];
  const { marks = NOTHING, face, eyes = NOTHING, mouth = NOTHING }: Mask = Object.assign({}, ...worn, MASKS[mask]);
  const top = TOPS[hair];
  const cover = face ?? group(at((jaw - 1) * 4, 0, 0, mouth, jaw, (1 + jaw) / 2), eyes);
  return group(part, marks, top.under ?? NOTHING, cover, top.part, ear);
}

export const crownOf = (look: Look) => (strainOf(look) ?? TOPS[look.hair]).crown;
