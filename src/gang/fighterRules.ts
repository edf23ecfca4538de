// The rules that one fighter can break by itself.
import { isHandWeapon } from '../content/arms';
import type { FighterFile, Kit } from '../content/gang';
import type { Skill } from '../content/items';
import type { Profile } from '../content/profile';
import { advancesAllowed, advancesOver, MAX_STATS, STAT_KEYS, skillsOf, statsBelow } from './advances';
import { creationOf, creationsIn } from './creation';
import { equip, fittingsIn } from './equip';
import { fitsOn } from './fittings';
import { type Market, profileOf } from './profiles';
import { remembered } from './remembered';

const MAX_CARRIED_WEAPONS = 4;
const MAX_EXTRA_AMMO = 3;
export const LEADER_LD = 7;
export const HEAVY_STRENGTH = 4;

export interface Candidate {
  market: Market;
  file: FighterFile;
  kit: Kit;
  skills: Skill[];
  profile: Profile | undefined;
}

export const candidateOf = remembered(
  (market, file: FighterFile): Candidate => ({
    market,
    file,
    kit: equip(market, file),
    skills: skillsOf(market, file),
    profile: profileOf(market, file),
  }),
);

/** The name of the item, skill or characteristic at fault, and why. */
export type Breach = [subject: string, reason: string];

export const when = (broken: unknown, subject: string, reason: string): Breach[] => (broken ? [[subject, reason]] : []);
const knows = ({ skills }: Candidate, id: string) => skills.some(({ traits }) => traits.includes(id));
const fittingsOn = ({ weapons }: Kit) => weapons.flatMap(({ fittings }) => fittings);
const heavyThings = ({ kit, skills }: Candidate) => [
  ...kit.weapons.filter(({ kind }) => kind === 'heavy'),
  ...skills.filter(({ only }) => only === 'heavy'),
];

/** A fighter with no profile is a Heavy if it has what only a Heavy may. */
export const isHeavy = (fighter: Candidate) =>
  fighter.kit.traits.some((id) => fighter.market.traits[id].makesHeavy) ||
  (fighter.profile?.heavy ?? heavyThings(fighter).length > 0);

export const FIGHTER_RULES = {
  weapons: ({ kit }) => {
    const { length } = kit.weapons.filter((weapon) => isHandWeapon(weapon) && !weapon.tags.includes('tool'));
    const reason = `A fighter may carry ${MAX_CARRIED_WEAPONS} weapons, not ${length}. Explosives do not count.`;
    return when(length > MAX_CARRIED_WEAPONS, 'Weapons', reason);
  },

  armour: ({ file, profile }) =>
    when(profile && file.save, 'Save', `A save of ${file.save}+ has to come from one suit of armour.`),

  specialist: (fighter) =>
    fighter.kit.weapons.flatMap(({ kind, name }) =>
      when(
        kind === 'special' && !knows(fighter, 'specialist'),
        name,
        `${name} is a special weapon, which needs the Specialist skill.`,
      ),
    ),

  heavy: (fighter) =>
    isHeavy(fighter)
      ? when(fighter.file.stats.s < HEAVY_STRENGTH, 'S', `A Heavy needs Strength ${HEAVY_STRENGTH}.`)
      : heavyThings(fighter).map(({ name }) => [name, `${name} is for Heavies only.`]),

  leader: ({ file, skills }) =>
    file.leader
      ? when(file.stats.ld < LEADER_LD, 'LD', `A leader needs LD ${LEADER_LD}.`)
      : skills.flatMap(({ only, name }) => when(only === 'leader', name, `${name} is for the leader only.`)),

  ganger: (fighter) =>
    fighter.skills.flatMap(({ only, name }) =>
      when(
        only === 'ganger' && (isHeavy(fighter) || fighter.profile?.id === 'juve'),
        name,
        `${name} is for gangers, not for Juves or Heavies.`,
      ),
    ),

  advances: ({ market, file, profile }) => {
    if (!profile) return [];
    const [taken, allowed] = [advancesOver(market, profile, file).length, advancesAllowed(profile, file)];
    const limit = `${allowed || 'no'} ${allowed === 1 ? 'advance' : 'advances'}`;
    return when(taken > allowed, 'Advances', `This fighter may take ${limit} in stats and skills, not ${taken}.`);
  },

  minimum: ({ market, file, profile }) =>
    profile && !creationOf(market, profile)
      ? statsBelow(profile.stats, file.stats).map((key) => {
          const stat = key.toUpperCase();
          return [stat, `${stat} cannot be lower than the profile's ${profile.stats[key]}.`];
        })
      : [],

  creation: (fighter) => creationsIn(fighter.market).flatMap(({ breaches }) => breaches(fighter)),

  maximum: ({ market, profile, file: { stats } }) =>
    (creationOf(market, profile) ? [] : STAT_KEYS).flatMap((key) => {
      const stat = key.toUpperCase();
      return when(stats[key] > MAX_STATS[key], stat, `${stat} ${stats[key]} is over the maximum of ${MAX_STATS[key]}.`);
    }),

  strength: ({ kit }) =>
    kit.weapons.flatMap(({ name, needsStrength = 0 }) =>
      when(kit.stats.s < needsStrength, name, `${name} needs Strength ${needsStrength}.`),
    ),

  fitting: ({ market, kit }) => {
    const fittings = fittingsIn(market);
    const misfits = kit.weapons.flatMap((weapon) =>
      fittings
        .filter((item) => weapon.fittings.some(({ id }) => id === item.id) && !fitsOn(weapon, item))
        .map(({ name }): Breach => [name, `${name} cannot go on ${weapon.name}.`]),
    );
    const loose = kit.gear.filter(({ id }) => fittings.some((item) => item.id === id));
    return [...misfits, ...loose.map(({ name }): Breach => [name, `${name} has no weapon to go on.`])];
  },

  repeat: ({ market, kit }) =>
    kit.weapons.flatMap((weapon) =>
      market.gear.flatMap(({ id, kind, name }) =>
        when(
          kind === 'craft' && weapon.fittings.filter((fitting) => fitting.id === id).length > 1,
          name,
          `A weapon can be ${name.toLowerCase()} only once.`,
        ),
      ),
    ),

  sight: ({ market, kit }) =>
    kit.weapons.flatMap(({ name, fittings, traits }) => {
      const sights = fittings.filter(({ id }) => market.gear.some((item) => item.id === id && item.kind === 'sight'));
      const two = traits.some((id) => market.traits[id].addsSight);
      return when(sights.length > (two ? 2 : 1), name, `${name} can take only ${two ? 'two sights' : 'one sight'}.`);
    }),

  clash: ({ market: { traits: known }, kit }) =>
    kit.weapons.flatMap(({ name, traits }) =>
      traits.flatMap((id, place) => {
        const other = traits.find((each, where) => where !== place && known[id].clashes?.includes(each));
        if (other === undefined) return [];
        const [first, second] = [known[id].name, known[other].name];
        return when(true, name, other === id ? `${first} goes on once.` : `${first} does not go with ${second}.`);
      }),
    ),

  extraAmmo: ({ kit }) => {
    const { length } = fittingsOn(kit).filter(({ id }) => id === 'extra-ammo');
    return when(
      length > MAX_EXTRA_AMMO,
      'Extra ammo',
      `A fighter may carry ${MAX_EXTRA_AMMO} extra ammo, not ${length}.`,
    );
  },

  medic: (fighter) =>
    fighter.kit.gear.flatMap(({ id, name }) =>
      when(id === 'medi-pack' && !knows(fighter, 'medic'), name, `${name} needs the Medic skill.`),
    ),

  supply: ({ kit }) =>
    kit.weapons.flatMap(({ name, tags, loads }) =>
      when(tags.includes('launcher') && !loads.length, name, `${name} has nothing to fire. Buy a supply for it.`),
    ),

  npc: ({ market, kit, skills }) => {
    const held = [...kit.weapons, ...fittingsOn(kit), ...kit.gear, kit.armour].map((item) => item?.id);
    const items = [...market.weapons, ...market.armour, ...market.ammo, ...market.gear];
    return [
      ...items.flatMap(({ id, name, availability }) =>
        when(availability === 'npc' && held.includes(id), name, `${name} is not for sale.`),
      ),
      ...skills.flatMap(({ table, name }) =>
        when(!table, name, `${name} is on no skill table, so it cannot be learnt.`),
      ),
    ];
  },
} satisfies Record<string, (fighter: Candidate) => Breach[]>;
