import { expect, test } from 'vitest';
import { fighterFileSchema } from '../../../src/content/gang';
import { MARKET } from '../../../src/ruleset/profiles';
import { newGang, recruit, withPasted } from '../../../src/ui/gangs/model/recruits';

const ganger = MARKET.profiles.find(({ id }) => id === 'ganger');
const hire = (gang, seed = 'a') => ({
  ...gang,
  fighters: [...gang.fighters, recruit(gang, { seed, place: 0 }, ganger)],
});
const faceOf = ({ look }) => `${look.hair} ${look.mask}`;
const kinds = (fighters, of) => new Set(fighters.map(of)).size;

test('forty hires have forty names and faces', () => {
  const { fighters } = Array.from({ length: 40 }).reduce((gang) => hire(gang), newGang());
  expect([kinds(fighters, ({ name }) => name), kinds(fighters, faceOf)]).toEqual([40, 40]);
});

test('a name given up does not go to the next hire', () => {
  const [first] = hire(newGang()).fighters;
  const [, second] = hire({ ...newGang(), fighters: [{ ...first, name: 'Tess' }] }).fighters;
  expect(second.name).not.toBe(first.name);
});

test('first hires differ from gang to gang', () => {
  const firsts = [...'abcdefghij'].map((seed) => hire(newGang(), seed).fighters[0]);
  expect(kinds(firsts, ({ name }) => name)).toBeGreaterThan(5);
  expect(kinds(firsts, faceOf)).toBeGreaterThan(5);
});

test('pasted fighters get faces of their own', () => {
  const gang = hire(newGang());
  const undressed = fighterFileSchema.parse({ name: 'Pip', stats: ganger.stats });
  expect(kinds(withPasted(gang, Array(12).fill(undressed), 'a'), faceOf)).toBe(13);
});
