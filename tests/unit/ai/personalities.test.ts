import { expect, test } from 'vitest';
import { WEIGHTS } from '../../../src/ai/weights';
import { createWorld } from '../../../src/battle/world';
import { PERSONALITIES } from '../../../src/content/personality';
import { readGang } from '../../../src/gang/readGang';
import { builtInGangFiles, builtInLevels } from '../../../src/ruleset/catalogue';
import { musterGangs } from '../../../src/ruleset/musterGang';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { skirmish } from '../../../src/ruleset/skirmish';
import { choice } from '../support/choices';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const RIFLE = { weapons: ['Lasgun'] };

/** Ann's choice with no personality, and then with one. */
const choices = (personality, plans, cast, controller = 'normal') =>
  [undefined, personality].map((each) => {
    const game = stage(plans, cast, { controllers: [controller] });
    Object.assign(game.battle.world.sides[0], { personality: each });
    return choice('normal', game);
  });

const OPEN_GROUND = [
  `.#${'.'.repeat(22)} / .#${'.'.repeat(22)} / .#${'.'.repeat(22)} / ${'.'.repeat(24)}`,
  { Ann: { at: 'A1', weapons: ['Axe'] }, Bob: { at: 'X1', bs: 3, ...RIFLE } },
];

test('rushers cross open ground that others would not', () => {
  expect(choices('rushers', ...OPEN_GROUND).map(({ at }) => at[0] > 'B')).toEqual([false, true]);
});

test('a hint takes no notice of a personality', () => {
  const [plain, hinted] = choices('rushers', ...OPEN_GROUND, 'human');
  expect(hinted).toEqual(plain);
});

test('ambushers climb to a perch', () => {
  expect(
    choices('ambushers', ['.>.#. / ...#. / ...#.', '__=#_ / ___#_ / ___#_'], {
      Ann: { at: 'A1', ...RIFLE },
      Bob: { at: 'E3' },
    }).map(({ at }) => at),
  ).toEqual([undefined, 'C1^1']);
});

test('brawlers charge where others would shoot', () => {
  const cast = {
    Ann: { at: 'A2', bs: 4, weapons: ['Laspistol', 'Club'] },
    Bob: { at: 'G2', weapons: ['Club', 'Knife'] },
  };
  expect(choices('brawlers', openPlan(8, 3), cast).map(({ type }) => type)).toEqual(['shoot', 'charge']);
});

test('line holders close ranks', () => {
  const cast = { Ann: { at: 'A1', ...RIFLE }, Amy: { at: 'L1', ...RIFLE }, Bob: { at: 'A3' } };
  expect(choices('line-holders', '............ / ############ / ............', cast).map(({ at }) => at)).toEqual([
    undefined,
    'H1',
  ]);
});

test('every personality changes weights that exist', () => {
  const named = PERSONALITIES.flatMap(({ times, plus }) => Object.keys({ ...times, ...plus }));
  expect(named.filter((weight) => !(weight in WEIGHTS))).toEqual([]);
});

test('a mustered gang brings its personality to the battle', () => {
  const files = musterGangs(['skulltakers', 'shadow-gorgons'], 1000, 'any');
  const seats = files.map((file, team) => ({ gang: readGang(ARMOURY, file), team, controller: 'normal' }));
  const { sides } = createWorld(skirmish(builtInLevels()[0].value.file, seats));
  expect(sides.map(({ personality }) => personality)).toEqual(['rushers', 'ambushers']);
});

test.each(['line-holders', 'Line holders', ' LINE HOLDERS '])(
  'a gang file may give its personality as "%s"',
  (personality) => {
    expect(readGang(ARMOURY, { ...builtInGangFiles()[0].value, personality }).personality).toBe('line-holders');
  },
);

test.each(['By the odds', 'by-the-odds', 'None', '', ' ', null])('a personality of %j is none', (personality) => {
  expect(readGang(ARMOURY, { ...builtInGangFiles()[0].value, personality }).personality).toBeUndefined();
});

test('a gang file with an unknown personality is told the known ones', () => {
  expect(() => readGang(ARMOURY, { ...builtInGangFiles()[0].value, personality: 'sneaky' })).toThrow(
    /personality.*rushers.*line-holders/,
  );
});
