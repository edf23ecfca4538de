import { expect, test } from 'vitest';
import { fighterFileSchema } from '../../../src/content/gang';
import { findNamed } from '../../../src/content/names';
import { equip } from '../../../src/gang/equip';
import { PLAIN_FIGHTER } from '../../../src/gang/prices';
import { builtInGangFiles } from '../../../src/ruleset/catalogue';
import { MARKET } from '../../../src/ruleset/profiles';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { shopOf } from '../../../src/ui/gangs/bench/aisles';
import { costOf } from '../../../src/ui/gangs/model/appraisal';
import {
  countOf,
  withoutFitting,
  withoutLoose,
  withoutWeapon,
  withWare,
  withWeaponRaised,
} from '../../../src/ui/gangs/model/holdings';

const { aisles: AISLES, stock: STOCK, search } = shopOf(MARKET);

const WARES = Object.values(AISLES).flat();
const ware = (name) => findNamed(WARES, 'ware', name);
const fighter = (kit) => fighterFileSchema.parse({ name: 'Ann', stats: PLAIN_FIGHTER.stats, ...kit });

test('every item is on a shelf, is found by its name, and is carried once bought', () => {
  const { weapons, armour, gear, ammo } = STOCK;
  for (const item of [...weapons, ...armour, ...gear, ...ammo.filter(({ standard }) => !standard)]) {
    expect(search(item.name), item.name).toContain(item);
    expect(countOf(withWare(fighter({}), item), item), item.name).toBe(1);
  }
});

test('buying something and removing it leaves the kit and cost of any built-in fighter as they were', () => {
  for (const file of builtInGangFiles().flatMap(({ value }) => value.fighters)) {
    const after = withoutLoose(withWare(file, ware('Mung vase')), 'Mung vase');
    expect(equip(ARMOURY, after), file.name).toEqual(equip(ARMOURY, file));
    expect(costOf(after).total).toBe(costOf(file).total);
  }
});

test('a sight that was listed loose stays on its weapon when the order changes, and goes with it', () => {
  const file = fighter({ weapons: ['autogun', 'lasgun'], gear: ['telescopic sight'] });
  const swapped = withWeaponRaised(file, 1);
  expect(swapped).toMatchObject({ weapons: ['Lasgun', { name: 'Autogun', with: ['Telescopic sight'] }], gear: [] });
  expect(withoutWeapon(file, 0)).toMatchObject({ weapons: ['Lasgun'], gear: [] });
  expect(withoutFitting(swapped, 1, 0).weapons).toEqual(['Lasgun', 'Autogun']);
});

test('grenades are counted wherever they were listed, and leave one at a time', () => {
  const file = fighter({ weapons: ['frag grenade', 'knife'], gear: ['Frag Grenade'] });
  expect(countOf(file, ware('Frag grenade'))).toBe(2);
  expect(withoutLoose(file, 'Frag grenade')).toMatchObject({ weapons: ['Knife'], gear: ['Frag grenade'] });
});

test('new armour replaces the old, and any printed save', () => {
  const file = withWare(fighter({ armour: 'Flak armour', save: 2 }), ware('Mesh armour'));
  expect(equip(ARMOURY, file).armour).toBe(ware('Mesh armour'));
});
