// The core book's own examples and sample sheets, put right where it is wrong. Those that need a battle or a campaign are
// tested beside their rules.
import { expect, test } from 'vitest';
import { rankOf } from '../../../src/gang/ranks';
import { planCatch } from '../../../src/rules/attack/planVolley';
import { linesOf, shot } from '../support/attacks';
import { bred, combatantFrom, contextFrom } from '../support/fighters';
import { blowOf, poolOf, toHit } from '../support/proofs';

const saveOf = (bob, cover = 0) => shot('Autogun', { bob, cover }).volley.strike.save.need;
const strengthOf = (ann) => Number(/^Strength (\d+)/.exec(blowOf(ann, {}).wound.basis.label)[1]);
const diceOf = (ann) => [ann, { ...ann, charging: true }].map((spec) => poolOf(spec, {}).dice.value);

test('BS 1 to 5 hit on 6+ to 2+, and BS 6 to 8 have a second chance on 6+, 5+ and 4+', () => {
  const aimOf = (bs) => shot('Autogun', { ann: { bs }, range: 'long' }).volley.aim;
  expect([1, 2, 3, 4, 5].map((bs) => aimOf(bs).hit.need)).toEqual([6, 5, 4, 3, 2]);
  expect([5, 6, 7, 8].map((bs) => aimOf(bs).reroll?.need)).toEqual([undefined, 6, 5, 4]);
});

test('S8 wounds T4 on 2+, S3 wounds T5 on 5+, and S4 wounds T4 on 4+', () => {
  const need = (s, t) => blowOf({ s, weapons: ['Knife'] }, { t }).wound.need;
  expect([need(8, 4), need(3, 5), need(4, 4)]).toEqual([2, 5, 4]);
});

test('the sample sheets’ experience gives their ranks', () => {
  expect([51, 121, 150, 100].map(rankOf)).toEqual([
    'Ganger rank 3',
    'Gang Champion rank 4',
    'Gang Champion rank 5',
    'Gang Champion rank 2',
  ]);
});

test('Jess strikes at S4 with her chainsword', () => {
  expect(strengthOf({ ...bred('Jess'), weapons: ['Chainsword'] })).toBe(4);
});

test.each([
  ['Jess', 5],
  ['Big Bob', 6],
  ['Jack', 3],
  ['Stavos', 2],
  ['Skulltakers leader', 3],
  ['Skulltakers ganger champion', 5],
  ['Skulltakers ganger', 5],
  ['Ogryn', 5],
])('%s saves on %i+', (name, need) => expect(saveOf(bred(name))).toBe(need));

test('Big Bob has the Leadership that every Heavy starts with', () => {
  expect([bred('Big Bob').ld, bred('Heavy').ld]).toEqual([6, 6]);
});

test('Crushing Blow comes after a power fist’s doubling, and a fist or klaw takes S5 to 10 and S7 to 14', () => {
  const crusher = { s: 4, weapons: ['Power fist'], skills: ['Crushing Blow'] };
  expect([crusher, bred('Krom'), bred('Boss Gitstompa')].map(strengthOf)).toEqual([9, 10, 14]);
});

test('the Skulltakers’ Strength and dice, standing and charging', () => {
  const [leader, champion, ganger] = ['leader', 'ganger champion', 'ganger'].map((rank) => bred(`Skulltakers ${rank}`));
  expect([leader, ganger].map(strengthOf)).toEqual([6, 5]);
  expect([leader, champion, ganger].map(diceOf)).toEqual([
    [4, 5],
    [2, 3],
    [2, 3],
  ]);
});

test('an Ogryn strikes at S10, with WS 2 or on a charge 4', () => {
  const ogryn = bred('Ogryn');
  expect(strengthOf(ogryn)).toBe(10);
  expect([false, true].map((charging) => poolOf({ ...ogryn, charging }, {}).bonus.value)).toEqual([2, 4]);
});

test('Accuracy makes a frag grenade always 3 hits, and a frag missile at least 3', () => {
  const hitsOf = (weapon, slot, face) => {
    const ann = combatantFrom({ weapons: [weapon], skills: ['Accuracy'] });
    const attack = planCatch(contextFrom(), ann, slot, combatantFrom({ t: 20 }));
    return linesOf(attack, [face, ...Array(Math.max(3, face)).fill(1)])[0].split(': ')[1];
  };
  expect([1, 2, 3].map((face) => hitsOf('Frag grenade', 0, face))).toEqual(['3', '3', '3']);
  const launcher = { name: 'Missile launcher', with: ['Frag missile'] };
  expect([1, 5].map((face) => hitsOf(launcher, 1, face))).toEqual(['3', '5']);
});

test('a combat shotgun makes 2 attacks or 4, and an assault gun 3 or 6', () => {
  const shotsOf = (weapon) => ['single', 'rapid'].map((mode) => shot(weapon, { mode }).volley.shots);
  expect(['Combat shotgun', 'Assault gun'].map(shotsOf)).toEqual([
    [2, 4],
    [3, 6],
  ]);
});

test('BS 2 hits on 3+ with a shotgun at short range', () => {
  expect(toHit('Shotgun', { ann: { bs: 2 } })).toBe(3);
});

test('with no armour, light cover saves on 6+ and heavy on 5+', () => {
  expect([1, 2].map((cover) => saveOf({}, cover))).toEqual([6, 5]);
});

test('carapace on a large beast saves on 2+, and metal on a gigantic one on 4+', () => {
  const riding = (mark, armour) => saveOf({ armour, body: { marks: [mark] } });
  expect([riding('riding-large', 'Carapace armour'), riding('riding-gigantic', 'Metal armour')]).toEqual([2, 4]);
});
