import ammo from '../../assets/packs/hive-ulysses/ammo.json';
import armour from '../../assets/packs/hive-ulysses/armour.json';
import gear from '../../assets/packs/hive-ulysses/gear.json';
import skills from '../../assets/packs/hive-ulysses/skills.json';
import weapons from '../../assets/packs/hive-ulysses/weapons.json';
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

export const BOOKS = [{ id, name }];

export const ARMOURY: Armoury = { ...items, traits: CORE_TRAITS };

export const RULESET = { traits: CORE_TRAITS, conditions: Object.keys(CONDITIONS), steps: CORE_STEPS };
