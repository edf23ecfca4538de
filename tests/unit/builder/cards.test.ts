import { expect, test } from 'vitest';
import { equip } from '../../../src/gang/equip';
import { PLAIN_FIGHTER } from '../../../src/gang/prices';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { armRows } from '../../../src/ui/gangs/cards/armRows';

const rowsOf = (...weapons) => armRows(equip(ARMOURY, { stats: PLAIN_FIGHTER.stats, weapons })).map(({ name }) => name);

test('like weapons share a row, unless they are fitted differently', () => {
  expect(rowsOf('Knife', 'Knife', 'Knife')).toEqual(['Knife ×3', 'Knife (thrown) ×3']);
  expect(rowsOf('Lasgun', { name: 'Lasgun', with: ['Telescopic sight'] })).toEqual(['Lasgun', 'Lasgun']);
});

test('a launcher has a row of its own only while it is empty', () => {
  expect(rowsOf({ name: 'Grenade launcher', with: ['Frag grenade'] })).toEqual(['Grenade launcher (frag grenade)']);
  expect(rowsOf('Grenade launcher')).toEqual(['Grenade launcher']);
});
