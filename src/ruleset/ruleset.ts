import ammo from '../../assets/packs/hive-ulysses/ammo.json';
import armour from '../../assets/packs/hive-ulysses/armour.json';
import gear from '../../assets/packs/hive-ulysses/gear.json';
import skills from '../../assets/packs/hive-ulysses/skills.json';
import weapons from '../../assets/packs/hive-ulysses/weapons.json';
import spoils from '../../assets/packs/settlement-week/pack.json';
import { workshopFittings } from '../books/settlement-week/battle/fittings';
import { SETTLEMENT_TRAITS } from '../books/settlement-week/battle/traits';
import type { Armoury } from '../gang/equip';
import { CORE_STEPS } from '../rules/steps/coreSteps';
import { CONDITIONS } from '../traits/conditions';
import { CORE_TRAITS } from '../traits/coreTraits';
import { readPack } from './readPack';

const { id, name, ...items } = readPack({
  id: 'hive-ulysses',
  name: 'Hive Ulysses',
  weapons,
  armour,
  ammo,
  gear,
  skills,
});

const settlement = readPack(spoils);

export const BOOKS = [
  { id, name },
  { id: settlement.id, name: settlement.name },
];

/** What a skirmish offers. The other books' items come only from a campaign. */
export const CORE_ITEMS = items;

const traits = { ...CORE_TRAITS, ...SETTLEMENT_TRAITS };

/** Every book's items, so that any sheet can be equipped. */
export const ARMOURY: Armoury = {
  ...items,
  weapons: [...items.weapons, ...settlement.weapons],
  armour: [...items.armour, ...settlement.armour],
  gear: [...items.gear, ...settlement.gear, ...workshopFittings(settlement.id, items.weapons)],
  traits,
};

export const RULESET = { traits, conditions: Object.keys(CONDITIONS), steps: CORE_STEPS };
