import { expect, test } from 'vitest';
import { anatomyOf } from '../../../src/art/figures/body/anatomy';
import { WORN } from '../../../src/art/figures/body/gear';
import { SCARS } from '../../../src/art/figures/body/scars';
import { loadoutOf } from '../../../src/art/figures/posing/loadout';
import { BIONICS } from '../../../src/traits/bionics';
import { INJURIES } from '../../../src/traits/injuries';
import { MUTATIONS } from '../../../src/traits/mutations';
import { kitFrom } from '../support/fighters';

const UNARMED = loadoutOf([], []);
const isWhole = (anatomy) =>
  Object.values(anatomy)
    .flat()
    .every((repair) => repair === 'sound');

test('every injury, mutation and bionic shows on the figure', () => {
  const scars = Object.keys({ ...INJURIES, ...MUTATIONS });
  expect(scars).toEqual(expect.arrayContaining(Object.keys(SCARS)));
  expect(scars.filter((id) => !SCARS[id] && isWhole(anatomyOf([id], [], UNARMED)))).toEqual([]);
  expect(Object.keys(BIONICS).filter((id) => !WORN[id] && isWhole(anatomyOf([], [id], UNARMED)))).toEqual([]);
});

test('a bionic takes the place of a limb that is there, and a second takes the other', () => {
  expect(anatomyOf(['right-arm-destroyed'], ['bionic-arm'], UNARMED).arms).toEqual(['lost', 'bionic']);
  expect(anatomyOf([], ['bionic-leg', 'bionic-leg'], UNARMED).legs).toEqual(['bionic', 'bionic']);
});

test.each(['Laspistol', 'Sword', 'Power fist'])('a %s is never drawn in a lost hand', (weapon) => {
  for (const scars of [['left-arm-destroyed'], ['right-arm-destroyed']]) {
    const loadout = loadoutOf(kitFrom({ weapons: [weapon], scars }).weapons, [0]);
    const { arms } = anatomyOf(scars, [], loadout);
    expect([loadout.twoHanded, loadout.hands[arms.indexOf('lost')]]).toEqual([false, undefined]);
  }
});
