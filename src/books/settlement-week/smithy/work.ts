// What can be done to a weapon, and the weapon that results. Nothing here rolls or pays.
import { itemOf } from '../../../campaign/members/kit';
import type { Ware } from '../../../campaign/state/gang';
import type { Game } from '../../../campaign/step';
import { isGun } from '../../../content/arms';
import type { Weapon } from '../../../content/items';
import { findNamed } from '../../../content/names';
import { weaponFrom } from '../../../gang/equip';
import { graftOf, isGraftable } from '../battle/fittings';
import {
  ASPECTS,
  type Aspect,
  BODGES,
  GUN_STEPS,
  type Job,
  type Ladders,
  SUSPECT_WORK,
  THROWN_STEPS,
} from '../battle/jobs';
import { isSecondBarrel, isThrow } from '../battle/reworks';

type Rules = Pick<Game, 'rules'>;

export const ASPECT_NAMES: Record<Aspect, string> = {
  rate: 'Rate of fire',
  accuracy: 'Accuracy',
  damage: 'Damage',
  shots: 'Shots',
  reload: 'Reload',
  weight: 'Weight',
  range: 'Range',
};

const FEES = { common: 10, rare: 20, exotic: 30, legendary: 50 };
const EXOTIC_COST = 200;
const LEGENDARY_COST = 400;

export const weaponOf = ({ rules }: Rules, ware: Ware) => weaponFrom(rules.market, ware);

export function smithsFeeOf(game: Rules, ware: Ware) {
  const { cost, availability, traits } = weaponOf(game, ware);
  if (cost >= LEGENDARY_COST || traits.includes('one-in-a-million')) return FEES.legendary;
  if (cost >= EXOTIC_COST) return FEES.exotic;
  return availability === 'common' ? FEES.common : FEES.rare;
}

export const laddersOf = (weapon: Weapon): Ladders =>
  isGun(weapon) ? GUN_STEPS : weapon.loads.some(isThrow) ? THROWN_STEPS : {};

export const hasJob = (ware: Ware, { name }: Job) => ware.with.includes(name);
export const withoutJob = (ware: Ware, { name }: Job): Ware => ({
  ...ware,
  with: ware.with.toSpliced(ware.with.lastIndexOf(name), 1),
});

/** Undefined if it would change nothing. */
export const withJob = (game: Rules, ware: Ware, job: Job): Ware | undefined =>
  job.rework(weaponOf(game, ware)) && { ...ware, with: [...ware.with, job.name] };

/** A step undoes one the other way, if there is one. `ladders` are the weapon's own, unless given. */
export function stepped(
  game: Rules,
  ware: Ware,
  aspect: Aspect,
  way: 'up' | 'down',
  ladders = laddersOf(weaponOf(game, ware)),
) {
  const [job, opposite] = [ladders[aspect]?.[way], ladders[aspect]?.[way === 'up' ? 'down' : 'up']];
  if (opposite && hasJob(ware, opposite))
    return { ware: withoutJob(ware, opposite), summary: `${opposite.name} is undone.` };
  const worked = job && withJob(game, ware, job);
  return worked && { ware: worked, summary: `${job.name}: ${job.summary}` };
}

/** The aspects that could suffer for some work. Range is never one, and the work's own is spared. */
export function tradeOffsFor(game: Rules, ware: Ware, work: Aspect | 'combine', ladders?: Ladders) {
  const spared = ['range', work, { range: 'rate', combine: 'weight' }[work as string]];
  return ASPECTS.filter((aspect) => !spared.includes(aspect) && stepped(game, ware, aspect, 'down', ladders));
}

export function whyNotWork(game: Rules, ware: Ware) {
  const weapon = weaponOf(game, ware);
  const name = weapon.name.toLowerCase();
  if (!Object.keys(laddersOf(weapon)).length)
    return `The smith works on guns and thrown weapons, and the ${name} is neither.`;
  if (hasJob(ware, SUSPECT_WORK))
    return `The smith will hear nothing against the ${name} until it has been in a battle.`;
  if (BODGES.some((bodge) => hasJob(ware, bodge))) return `The ${name} will be repaired on the next trip to Gelttown.`;
}

export function whyNotImprove(game: Rules, ware: Ware, aspect: Aspect) {
  const better = stepped(game, ware, aspect, 'up');
  if (!better) return `The smith can do no more for its ${ASPECT_NAMES[aspect].toLowerCase()}.`;
  if (!tradeOffsFor(game, better.ware, aspect).length) return 'It has nothing left to give up in return.';
}

export function whyNotCombine(game: Rules, base: Ware, second: Ware) {
  const [host, item] = [weaponOf(game, base), itemOf(game, second.name)];
  const name = host.name.toLowerCase();
  if (!isGun(host)) return 'Only a gun can take a second barrel.';
  if (host.loads.some(isSecondBarrel)) return `The ${name} already has a second barrel.`;
  if (!('hands' in item && isGraftable(item))) return `${item.name} cannot be made into a second barrel.`;
  if (item.hands > host.hands) return `${item.name} is too big to go under the ${name}.`;
  if (second.with.length) return 'Only a gun with nothing fitted to it can be made into a second barrel.';
}

/** A two-handed second gun weighs on the first. */
export function combined(game: Rules, base: Ware, second: string): Ware {
  const gun = findNamed(game.rules.market.weapons, 'weapon', second);
  const grafted = { ...base, with: [...base.with, graftOf(gun).name] };
  return (gun.hands > 1 && stepped(game, grafted, 'weight', 'down')?.ware) || grafted;
}
