// The book has no armoury of its own, so its qualities are worked out from each weapon's figures.

import { type Arm, armsOf, isNatural } from '../../content/arms';
import type { Kit } from '../../content/gang';
import type { Load, Weapon } from '../../content/items';
import { withWeapons } from '../refitting';

/** The qualities that one way of using a weapon gains, with a falsy entry for each that it does not, and any new figures. */
export interface Grant {
  traits: readonly (string | false | null | undefined)[];
  figures?: Partial<Pick<Load, 'rapidFire' | 'template' | 'spray'>>;
}

const idsOf = ({ traits }: Grant) => traits.filter((id): id is string => Boolean(id));
const adding = (own: readonly string[], more: readonly string[]) => [...new Set([...own, ...more])];

function granted(weapon: Weapon, grantFor: (arm: Arm) => Grant): Weapon {
  const arms = armsOf({ weapons: [weapon] });
  const [own, ...others] = arms.map(grantFor);
  const loads = weapon.loads.map((load, place) => {
    const ids = idsOf(others[place]);
    // A load takes on its weapon's figures and qualities, unless it says otherwise.
    const kept = Object.keys(own.figures ?? {}).map((figure) => [
      figure,
      arms[place + 1][figure as keyof Arm] ?? PLAIN[figure],
    ]);
    const foreign = idsOf(own).filter((id) => !ids.includes(id));
    return {
      ...load,
      ...Object.fromEntries(kept),
      ...others[place].figures,
      traits: adding(load.traits, ids),
      without: adding(load.without, foreign),
    };
  });
  return { ...weapon, ...own.figures, traits: adding(weapon.traits, idsOf(own)), loads };
}

const PLAIN: Record<string, unknown> = { spray: 0, template: null };

export const granting = (kit: Kit, grantFor: (arm: Arm) => Grant) =>
  withWeapons(kit, (weapon) => granted(weapon, grantFor));

export const isThrown = (arm: Weapon) => arm.reach === 'throw' || (arm.kind === 'thrown' && !isNatural(arm));

/** An explosive that is put in place, and so is never aimed or fired. */
export const isLaid = ({ kind, reach }: Weapon) => kind === 'explosive' && reach === null;

/** A blast that hurts, and covers more than one cell. */
export const isExplosion = ({ template, strength }: Weapon) =>
  template?.shape === 'blast' && template.size > 0 && strength !== null;
