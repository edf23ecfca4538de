// What a vehicle, a beast or a creature with no hands may be and have.
import { isJuve } from '../../content/gang';
import type { Weapon } from '../../content/items';
import type { Profile } from '../../content/profile';
import { STAT_KEYS, skillsOf } from '../advances';
import { type Breach, type Candidate, FIGHTER_RULES, when } from '../fighterRules';
import { fitsOn } from '../fittings';
import type { Market } from '../profiles';
import { kitOfProfile, MOUNT, TWIN_MOUNT } from './creatures';
import { upgraded } from './upgrades';

type Creature = Candidate & { profile: Profile };

export const isMount = ({ id }: { id: string }) => id === MOUNT || id === TWIN_MOUNT;

export const isMountable = (market: Market, weapon: Weapon) =>
  weapon.availability !== 'npc' && market.gear.some((item) => item.id === MOUNT && fitsOn(weapon, item));

/** The weapons beyond those that it comes with. */
export function addedWeapons(market: Market, profile: Profile, weapons: readonly Weapon[]) {
  const own = kitOfProfile(market, profile).weapons.map(({ id }) => weapons.findIndex((held) => held.id === id));
  return weapons.filter((_, slot) => !own.includes(slot));
}

function gunFaults(market: Market, gun: Weapon): Breach[] {
  const { name, fittings } = gun;
  if (!isMountable(market, gun))
    return [[name, `${name} cannot be mounted. A mount takes a basic, special or heavy gun.`]];
  const extras = fittings.filter((item) => !isMount(item) && market.gear.some(({ id }) => id === item.id));
  return [
    ...when(fittings.filter(isMount).length !== 1, name, `${name} needs one weapon mount, plain or twin-linked.`),
    ...extras.map((item): Breach => [item.name, `A mounted gun takes ammunition, but no ${item.name.toLowerCase()}.`]),
  ];
}

export const CREATURE_RULES = {
  leader: ({ file, profile }) => when(file.leader, 'Leader', `${profile.name} cannot lead a gang.`),

  advances: ({ market, file, skills, profile }) => {
    const [base, own] = [upgraded(profile, file), skillsOf(market, profile)];
    const fixed = (what: string, value: string | number) =>
      `${profile.name} takes no advances, so its ${what} must be ${value}.`;
    return [
      ...STAT_KEYS.flatMap((key) =>
        when(file.stats[key] !== base.stats[key], key.toUpperCase(), fixed(key.toUpperCase(), base.stats[key])),
      ),
      ...when(file.save !== base.save, 'Save', fixed('save', base.save ? `${base.save}+` : 'none')),
      ...skills.flatMap((skill) =>
        when(!own.includes(skill), skill.name, `${profile.name} cannot learn ${skill.name}.`),
      ),
      ...own.flatMap((skill) => when(!skills.includes(skill), skill.name, `${profile.name} must keep ${skill.name}.`)),
    ];
  },

  armour: ({ file, kit, profile }) => [
    ...when(file.armour, 'Armour', `${profile.name} cannot wear armour.`),
    ...kit.gear.map(({ name }): Breach => [name, `${profile.name} cannot use ${name}.`]),
  ],

  weapons: ({ market, kit, profile }) => {
    const { name, mounts } = profile;
    const guns = addedWeapons(market, profile, kit.weapons);
    if (!mounts) return guns.map((gun): Breach => [gun.name, `${name} cannot carry ${gun.name}.`]);
    const limit = `${name} can mount ${mounts > 1 ? `${mounts} guns` : 'one gun'}, not ${guns.length}.`;
    return [...when(guns.length > mounts, 'Weapons', limit), ...guns.flatMap((gun) => gunFaults(market, gun))];
  },

  fitting: FIGHTER_RULES.fitting,
  supply: FIGHTER_RULES.supply,
} satisfies Record<string, (creature: Creature) => Breach[]>;

/** Why nobody in the gang could drive, ride or command it. */
export function whyUnhandled({ kit: { nature = {} } }: Candidate, gang: readonly Candidate[]) {
  if (!nature.seats && !nature.pet) return;
  const gangers = gang.filter(({ kit }) => !kit.nature?.handless);
  if (nature.pet) return gangers.length ? undefined : 'It needs a ganger for its master.';
  if (nature.moves === 'drives') return gangers.length ? undefined : 'It needs a ganger to drive it.';
  if (gangers.every(({ file }) => isJuve(file.role))) return 'It needs a rider, and a Juve may not ride a beast.';
}
