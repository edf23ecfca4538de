// The weaponsmith's work as fittings, so that a sheet can name it in a weapon's `with` list.
import { GUN_KINDS, isGun } from '../../../content/arms';
import type { Gear, Weapon } from '../../../content/items';
import { secondaryLoad } from '../../../gang/fittings';
import {
  BODGES,
  GUN_STEPS,
  type Job,
  job,
  type Ladders,
  SECOND_BARREL_STEPS,
  SUSPECT_WORK,
  THROWN_STEPS,
} from './jobs';
import { isSecondBarrel, isThrow } from './reworks';

export const SECOND_BARREL = 'Another gun is grafted on, and fires once in a battle.';

/** It can be grafted onto another gun. */
export const isGraftable = (weapon: Weapon) =>
  isGun(weapon) &&
  weapon.kind !== 'heavy' &&
  !weapon.loads.some(isSecondBarrel) &&
  !weapon.tags.some((tag) => tag === 'launcher' || tag === 'tool');

export function graftOf(second: Weapon): Job {
  const name = `Underslung ${second.name.toLowerCase()}`;
  return job(name, SECOND_BARREL, (base) =>
    base.loads.some(isSecondBarrel)
      ? undefined
      : { ...base, loads: [...base.loads, { ...secondaryLoad(second), name, without: base.traits }] },
  );
}

const jobsIn = (ladders: Ladders) => Object.values(ladders).flatMap(({ up, down }) => (up ? [up, down] : [down]));

const GUN_JOBS = [...jobsIn(GUN_STEPS), ...jobsIn(SECOND_BARREL_STEPS), ...BODGES, SUSPECT_WORK];
const THROWN_JOBS = jobsIn(THROWN_STEPS);

/** All but the grafts, which are made from the armoury's guns. */
export const JOBS = [...GUN_JOBS, ...THROWN_JOBS];

export function workshopFittings(book: string, weapons: readonly Weapon[]): Gear[] {
  const fitting = ({ id, name, rework }: Job, fits: string[], cost: number, trait: string): Gear => ({
    id,
    name,
    aliases: [],
    book,
    cost,
    costShare: 0,
    availability: 'npc',
    kind: 'fitting',
    fits,
    adjust: {},
    traits: [trait],
    rework: (weapon) => rework(weapon) ?? weapon,
  });
  const thrown = weapons.filter(({ loads }) => loads.some(isThrow)).map(({ id }) => id);
  return [
    ...GUN_JOBS.map((each) => fitting(each, GUN_KINDS, 0, each.id)),
    ...THROWN_JOBS.map((each) => fitting(each, thrown, 0, each.id)),
    ...weapons
      .filter(isGraftable)
      .map((gun) => fitting(graftOf(gun), GUN_KINDS, Math.ceil(gun.cost / 2), 'second-barrel')),
  ];
}
