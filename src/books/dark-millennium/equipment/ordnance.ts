// Grenades and missiles by the book's figures, whether thrown, placed or launched.
import type { Kit } from '../../../content/gang';
import type { Load, Weapon } from '../../../content/items';
import { statsOf } from '../../../rules/attack/hooks';
import type { Traits } from '../../../traits/trait';
import { withQuality, withWeapons } from '../../refitting';
import { RANGED_PIERCING } from '../combat/profiles';

const CELLS_PER_STRENGTH = 5;
const FRAG_BURST = { shape: 'blast', size: 3 } as const;
const LONG_THROW = 'long-throw';

type Figures = Partial<Pick<Weapon, 'strength' | 'damage' | 'saveMod' | 'template'>>;

const burst = (strength: number): Figures => ({ strength, damage: 1, saveMod: 0 });
const piercing = (strength: number, damage: string): Figures => ({ strength, damage, saveMod: -RANGED_PIERCING });

/** By name, since a launcher's load has no id. */
const WARHEADS: Record<string, Figures> = {
  'Frag grenade': burst(3),
  'Plasma grenade': burst(5),
  'Frag missile': burst(4),
  'Krak grenade': piercing(6, 'D6'),
  'Melta bomb': piercing(8, 'D6'),
  'Krak missile': piercing(8, 'D10'),
};

const FRAGS = { 'Frag grenade': { template: FRAG_BURST }, 'Frag missile': { template: FRAG_BURST } };

/** A grenade's own loads, such as placing it, share its figures. */
export const withFigures = (kit: Kit, table: Record<string, Figures | undefined>) =>
  withWeapons(kit, (weapon) => {
    const loads = weapon.loads.map((load): Load => ({ ...load, ...(table[load.name] ?? table[weapon.name]) }));
    return { ...weapon, ...table[weapon.name], loads };
  });

export const withWarheads = (kit: Kit) => withFigures(kit, WARHEADS);

export const ORDNANCE: Traits = {
  'wide-frags': {
    name: 'Frag bursts',
    summary: `Frag grenades and frag missiles have a radius of ${FRAG_BURST.size} cells.`,
    inForce: 'blasts',
    refit: (kit) => withFigures(kit, FRAGS),
  },
  'long-throws': {
    name: 'Throwing range',
    summary: `A grenade is thrown ${CELLS_PER_STRENGTH} cells for each point of Strength.`,
    inForce: 'throwing',
    refit: (kit) => withQuality(kit, LONG_THROW, ({ reach }) => reach === 'throw'),
    reach(reach, fighter, context) {
      if (reach.weapon.reach === 'throw') reach.cells = CELLS_PER_STRENGTH * statsOf(context, fighter).s;
    },
  },
  [LONG_THROW]: {
    name: 'Grenade',
    summary: `Thrown up to ${CELLS_PER_STRENGTH} cells for each point of Strength.`,
    restates: ['throw'],
  },
  // It is the usual rule, and is here to take the matter from a book that is named later.
  'thick-smoke': { name: 'Thick smoke', summary: 'Smoke blocks sight, until it clears on a 1.', inForce: 'smoke' },
};
