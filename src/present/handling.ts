// How a vehicle or a beast gets about, and what it can take.
import { USUAL_STRIDE } from '../battle/world';
import type { Kit } from '../content/gang';
import { traitOf } from './qualities';

/** The cells that it covers in a whole move. */
export function speedOf(kit: Kit) {
  const stride = { ...USUAL_STRIDE };
  for (const id of kit.traits) traitOf(id).stride?.(stride, kit);
  return stride.run;
}

/** A vehicle has no skill or wits of its own, so the figures that it holds for them mean nothing. */
export const hasStat = ({ nature }: Kit, stat: keyof Kit['stats']) =>
  nature?.moves !== 'drives' || stat === 's' || stat === 't' || stat === 'w';
