import { expect, test } from 'vitest';
import { SETTLEMENT_TRAITS } from '../../../../src/books/settlement-week/battle/traits';
import { fitsOn } from '../../../../src/gang/fittings';
import { resolve } from '../../../../src/match/campaign/resolving';
import { explain } from '../../../../src/present/glossary';
import { eventsOf } from '../../../../src/replay/record';
import { standardLevels } from '../../../../src/ruleset/catalogue';
import { ARMOURY } from '../../../../src/ruleset/ruleset';
import { setupFrom } from '../../support/stage';

const own = (items) => items.filter(({ book }) => book === 'settlement-week');
const HOSTS = ['autogun', 'flamer', 'spear', 'sword'].map((id) => ARMOURY.weapons.find((weapon) => weapon.id === id));
const GRENADES = own(ARMOURY.weapons).map(({ name }) => name);
const SPECS = own(ARMOURY.gear)
  .filter(({ fits }) => fits.length)
  .map((item, place) => ({
    weapons: [{ name: HOSTS.find((host) => fitsOn(host, item)).name, with: [item.name] }],
    gear: [GRENADES[place % GRENADES.length]],
  }));
const BATTLES = 7;

test('the computer fights with all of the book’s kit, and every label has an explanation', () => {
  const events = Array.from({ length: BATTLES }, (_, battle) => {
    const specs = SPECS.filter((_, place) => Math.floor((place * BATTLES) / SPECS.length) === battle);
    const cast = Object.fromEntries(specs.map((spec, place) => [`${'AB'[place % 2]}${place}`, spec]));
    const setup = setupFrom(standardLevels()[battle % 3].value.file, cast, { controllers: ['normal', 'normal'] });
    return eventsOf(resolve(setup, `kit ${battle}`).record.entries);
  }).flat();
  const labels = events.flatMap(({ cause, threshold, type }) => [
    ...(cause && type !== 'terrainSet' ? [cause] : []),
    ...(threshold ? [threshold.basis, ...threshold.modifiers].map(({ label }) => label) : []),
  ]);
  expect([...new Set(labels)].filter((label) => !explain(label))).toEqual([]);
  const marks = new Set(events.flatMap(({ body }) => body?.marks ?? []));
  expect([...marks].filter((mark) => SETTLEMENT_TRAITS[mark]).length).toBeGreaterThan(1);
});
