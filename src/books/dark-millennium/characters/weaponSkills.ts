// Which skill governs a weapon, and what a fighter's levels in it are worth.
import { type Arm, armOf, isNatural } from '../../../content/arms';
import type { Kit } from '../../../content/gang';
import type { Weapon, WeaponFamily } from '../../../content/items';
import { nameKey } from '../../../content/names';
import { levelOf } from '../../../gang/levels';
import { meleeSlots } from '../../../rules/attack/draftFight';
import type { Combatant } from '../../../rules/attack/hooks';
import type { Modifier } from '../../../rules/roll';
import type { Trait, Traits } from '../../../traits/trait';

export const UNSKILLED = -1;

interface Discipline {
  id: string;
  name: string;
  /** Going by family puts every book's weapons under some specialisation. The rest go by their own names. */
  families: Partial<Record<WeaponFamily, string>>;
}

const PISTOL: Discipline = {
  id: 'pistol',
  name: 'Pistol',
  families: {
    auto: 'Autopistol',
    bolt: 'Bolt Pistol',
    flame: 'Hand Flamer',
    las: 'Laspistol',
    needle: 'Needle Pistol',
    plasma: 'Plasma Pistol',
    stub: 'Stub Pistol',
  },
};
const RIFLE: Discipline = {
  id: 'rifle',
  name: 'Rifle',
  families: {
    auto: 'Autogun',
    bolt: 'Boltgun',
    flame: 'Flamer',
    launcher: 'Grenade Launcher',
    las: 'Lasgun',
    melta: 'Meltagun',
    needle: 'Needle Rifle',
    plasma: 'Plasma Gun',
    shotgun: 'Shotgun',
    stub: 'Stub Rifle',
  },
};
const HEAVY: Discipline = {
  id: 'heavy-weapons',
  name: 'Heavy Weapons',
  families: {
    cannon: 'Autocannon',
    bolt: 'Heavy Bolter',
    plasma: 'Heavy Plasma Gun',
    auto: 'Heavy Stubber',
    las: 'Lascannon',
    launcher: 'Missile Launcher',
  },
};
const ASSAULT: Discipline = {
  id: 'assault',
  name: 'Assault',
  families: { chain: 'Chainsword', blade: 'Primitive Weapons', blunt: 'Primitive Weapons' },
};
const EXOTIC: Discipline = { id: 'exotic-weaponry', name: 'Exotic Weaponry', families: {} };
const BRAWLING = 'brawling';

const BY_KIND: Partial<Record<Weapon['kind'], Discipline>> = {
  pistol: PISTOL,
  basic: RIFLE,
  special: RIFLE,
  heavy: HEAVY,
  melee: ASSAULT,
};

function disciplineOf(weapon: Weapon) {
  if (isNatural(weapon) || weapon.tags.includes('tool')) return;
  return weapon.family === 'web' || weapon.tags.includes('exotic') ? EXOTIC : BY_KIND[weapon.kind];
}

/** A modifier, and the id of the skill that gives it, if any does. */
interface Training extends Modifier {
  skill?: string;
}

const unskilled = (name: string): Training => ({ label: `Unskilled in ${name}`, value: UNSKILLED });

/** Undefined for a weapon that needs no skill. */
function trainingWith(kit: Kit, arm: Arm): Training | undefined {
  const host = kit.weapons[arm.host];
  // A flamer slung under another weapon is still a flamer.
  const weapon =
    arm.family === 'flame' && host.family !== 'flame' && arm.template
      ? { ...arm, id: 'flamer', kind: 'special' as const }
      : host;
  const discipline = disciplineOf(weapon);
  if (!discipline) return;
  const { id, name, families } = discipline;
  const keys = [families[weapon.family] ?? weapon.id, weapon.id].map(nameKey);
  const own = kit.skills.find(
    (skill) => skill.id === id && skill.speciality && keys.includes(nameKey(skill.speciality)),
  );
  if (own) return { label: own.name, value: own.level ?? 1, skill: id };
  return discipline !== EXOTIC && levelOf(kit, id) ? { label: name, value: 0 } : unskilled(name);
}

/** The names of the weapons that it has no skill in. */
export const unfamiliarArms = (kit: Kit) =>
  kit.weapons.flatMap(({ name }, slot) => (trainingWith(kit, armOf(kit, slot))?.value === UNSKILLED ? name : []));

/** With two weapons in hand, the better known counts. */
function trainingInFight(fighter: Combatant): Training | undefined {
  const { kit } = fighter;
  const slots = meleeSlots(fighter);
  if (slots.length)
    return slots.flatMap((slot) => trainingWith(kit, armOf(kit, slot)) ?? []).sort((a, b) => b.value - a.value)[0];
  const level = levelOf(kit, BRAWLING);
  return level ? { label: `Brawling*${level}`, value: level - 1, skill: BRAWLING } : unskilled('Brawling');
}

/** The hooks that apply whatever comes of one skill or, with none named, of having no skill. */
export function trainedIn(skill?: string): Pick<Trait, 'shoot' | 'fight'> {
  const applying = (training?: Training): Modifier[] =>
    training?.value && training.skill === skill ? [{ label: training.label, value: training.value }] : [];
  return {
    shoot(shot, { kit }) {
      for (const modifier of applying(trainingWith(kit, shot.weapon)))
        if (shot.weapon.template?.shape !== 'cone') shot.hit.push(modifier);
        else if (skill) shot.hitsOnNearest += modifier.value;
    },
    fight({ weaponSkill }, fighter) {
      weaponSkill.push(...applying(trainingInFight(fighter)));
    },
  };
}

const weaponSkill = ({ id, name }: Discipline, summary: string): Trait => ({ name, summary, ...trainedIn(id) });

const FLAMES = 'or one more hit on the nearest victim of a flame';

export const WEAPON_SKILLS: Traits = {
  'pistol-skill': weaponSkill(
    PISTOL,
    `Trained in all pistols. Each level in one kind is +1 to hit and +1 WS with it, ${FLAMES}.`,
  ),
  'rifle-skill': weaponSkill(
    RIFLE,
    `Trained in all basic and special weapons. Each level in one kind is +1 to hit with it, ${FLAMES}.`,
  ),
  'heavy-weapons-skill': {
    ...weaponSkill(
      HEAVY,
      'Counts as a Heavy, trained in all heavy weapons. Each level in one kind is +1 to hit with it.',
    ),
    makesHeavy: true,
  },
  'assault-skill': weaponSkill(ASSAULT, 'Trained in all melee weapons. Each level in one kind is +1 WS with it.'),
  'exotic-weaponry-skill': weaponSkill(
    EXOTIC,
    'Trained in one web or exotic weapon, which no other skill covers. Each level is +1 to hit and +1 WS with it.',
  ),
  'brawling-skill': {
    name: 'Brawling',
    summary: 'Trained to fight unarmed. Each level after the first is +1 WS with no weapon in hand.',
    ...trainedIn(BRAWLING),
  },
};
