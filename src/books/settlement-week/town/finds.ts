// What a fighter brings back from town, and what becomes of it in the next battle.

import { effect, run, toMember } from '../../../campaign/effects/run';
import { tell } from '../../../campaign/journal';
import { type Item, itemOf, itemsOf, weaponsOn, withWeapons } from '../../../campaign/members/kit';
import { effectsSchema, type Scope } from '../../../campaign/state/effect';
import type { Member } from '../../../campaign/state/member';
import { addTally, oneAmong, type Step, setTally } from '../../../campaign/step';
import { rollOn } from '../../../campaign/tables/rolling';
import { listed } from '../../../content/words';
import { z } from '../../../content/zod';

const DEAREST_COMMON_FIND = 100;

const LOTS = {
  common: ({ availability, cost }: Item) => availability === 'common' && cost > 0 && cost <= DEAREST_COMMON_FIND,
  rareWeapon: (item: Item) => item.availability === 'rare' && 'hands' in item,
};

export const FIND_EFFECTS = {
  /** Where the book leaves a find to the GM, it is drawn by lot. */
  find: effect(
    { among: z.union([z.enum(['common', 'rareWeapon']), z.array(z.string()).min(1)]), times: z.int().default(1) },
    (step, scope, { among, times }) => {
      const items = Array.isArray(among) ? among.map((name) => itemOf(step, name)) : itemsOf(step).filter(LOTS[among]);
      for (let left = times; left > 0; left--) {
        const { name, availability } = oneAmong(step, items);
        run(step, scope, [{ do: 'stow', ware: { name, ...(availability === 'rare' && { found: true }) } }]);
      }
    },
  ),

  /** It can happen to a fighter only once. */
  once: toMember({ key: z.string(), effects: effectsSchema }, (step, scope, member, { key, effects }) => {
    if (member.tallies[key]) return tell(step, scope, `${member.sheet.name} has been through that before.`);
    setTally(member, key, 1);
    run(step, scope, effects);
  }),

  vase: toMember({}, (_, __, member) => addTally(member, 'vases')),
};

export function valueVases(step: Step, scope: Scope, member: Member) {
  const { vases: times } = member.tallies;
  if (!times) return;
  setTally(member, 'vases', 0);
  rollOn(step, scope, 'town-vase', { times });
}

export function wipeBlades(step: Step, scope: Scope, member: Member) {
  const isCoating = (name: string) => itemOf(step, name).id.endsWith('-coating');
  const { gear } = member.sheet;
  const weapons = weaponsOn(member.sheet);
  const worn = [...weapons.flatMap((weapon) => weapon.with), ...gear].filter(isCoating);
  if (!worn.length) return;
  const clean = (names: string[]) => names.filter((name) => !worn.includes(name));
  const wiped = weapons.map((weapon) => ({ ...weapon, with: clean(weapon.with) }));
  member.sheet = withWeapons({ ...member.sheet, gear: clean(gear) }, wiped);
  tell(step, scope, `Worn off: ${listed(worn)}.`);
}
