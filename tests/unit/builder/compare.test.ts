import { expect, test } from 'vitest';
import { equip } from '../../../src/gang/equip';
import { PLAIN_FIGHTER } from '../../../src/gang/prices';
import { bestModes, showingOf, trialsOf } from '../../../src/present/compareWeapons';
import { ARMOURY } from '../../../src/ruleset/ruleset';

const kit = (weapons, rest = {}) => equip(ARMOURY, { stats: PLAIN_FIGHTER.stats, weapons, ...rest });
const TERMS = { range: 'short', cover: 0, moved: false };
const showings = (attacker, terms = {}, target = kit([])) =>
  trialsOf(attacker, { ...TERMS, ...terms }).map((trial) => showingOf(trial, target, { ...TERMS, ...terms }));
const names = (attacker, terms) => [...new Set(trialsOf(attacker, { ...TERMS, ...terms }).map(({ name }) => name))];

test("a shot's odds follow the weapon, its load, the cover and the target's armour", () => {
  const lasgun = kit([{ name: 'Lasgun', with: ['Hot-shot power pack'] }]);
  const singles = (...rest) => showings(lasgun, ...rest).filter(({ shot }) => shot.mode === 'single');
  // It hits on 3+ and wounds on 4+, or 3+ with the pack, and five injuries in six take the target down.
  const [plain, hot] = singles();
  expect(plain.takeDown).toBeCloseTo((4 / 6) * (3 / 6) * (5 / 6));
  expect(hot.takeDown).toBeCloseTo((4 / 6) * (4 / 6) * (5 / 6));
  expect([plain.risk, hot.risk]).toEqual([expect.closeTo(1 / 36), expect.closeTo(5 / 36)]);
  expect(singles({ cover: 1 }, kit([], { armour: 'Flak armour' }))[0].takeDown).toBeCloseTo(plain.takeDown / 3);
});

test('only attacks that the terms allow are listed', () => {
  const arsenal = kit(['Heavy stubber', 'Flamer', 'Sword'], { gear: ['Frag grenade', 'Smoke bomb', 'Detpack'] });
  expect(names(arsenal)).toEqual(['Heavy stubber', 'Flamer', 'Frag grenade']);
  expect(names(arsenal, { range: 'long', moved: true })).toEqual(['Frag grenade']);
  expect(names(arsenal, { range: 'melee' })).toEqual(['Sword']);
  expect(names(kit(['Heavy stubber'], { skills: ['Bulging Biceps'] }), { moved: true })).toEqual(['Heavy stubber']);
  expect(names(kit(['Lasgun']), { range: 'melee' })).toEqual(['Bare hands']);
});

test('the best mode is kept, and two pistols fire together only for a Gunslinger', () => {
  const best = (attacker, terms) => bestModes(showings(attacker, terms)).map(({ shot }) => shot.mode);
  expect(best(kit(['Lasgun']))).toEqual(['rapid']);
  expect(best(kit(['Laspistol', 'Laspistol']))).toEqual(['single']);
  expect(best(kit(['Laspistol'], { skills: ['Gunslinger'] }))).toEqual(['single']);
  expect(best(kit(['Laspistol', 'Laspistol'], { skills: ['Gunslinger'] }))).toEqual(['paired']);
});

test('a fight between twins is even, until one of them charges', () => {
  const twin = kit(['Sword', 'Stub pistol']);
  const [still] = showings(twin, { range: 'melee' }, twin);
  const [charge] = showings(twin, { range: 'melee', moved: true }, twin);
  expect(still.takeDown).toBeCloseTo(still.risk);
  expect(charge.takeDown).toBeGreaterThan(charge.risk + 0.05);
});
