// Battles between gangs with any kit, on cluttered maps of two storeys.
import fc from 'fast-check';
import { playOut } from '../../../src/ai/playOut';
import { startBattle } from '../../../src/battle/battle';
import { setupSchema } from '../../../src/battle/setup';
import { seededDice } from '../../../src/rules/dice';
import { MARKET } from '../../../src/ruleset/profiles';
import { CORE_ITEMS, RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryPlans } from './arbitraries';
import { levelFrom } from './plans';
import { setupFrom } from './stage';

export const SIZE = 9;
const ZONES = [['A1:A9'], ['I1:I9'], ['C1:G1'], ['C9:G9']];

/** The rim of the ground is left open, so that every zone is joined to the others. */
function clearRim([ground]) {
  for (const [y, row] of ground.entries())
    for (const x of row.keys()) if (x % (SIZE - 1) === 0 || y % (SIZE - 1) === 0) row[x] = '.';
}

/** What a creature or a mount is born with is left to the battles that have those. */
const INNATE = MARKET.profiles.flatMap(({ origin, skills }) =>
  origin === 'wild' || origin === 'stable' ? skills : [],
);
const SKILLS = CORE_ITEMS.skills.filter(({ name, table }) => table || !INNATE.includes(name));
const WEAPONS = CORE_ITEMS.weapons.filter(({ id, tags }) => !tags.includes('natural') || id === 'enormous-claws');

const between = (min, max) => fc.integer({ min, max });
const nameFrom = (items) => fc.constantFrom(...items.map(({ name }) => name));
const arbitraryFighter = fc.record({
  ws: between(0, 6),
  bs: between(0, 8),
  s: between(2, 5),
  t: between(2, 5),
  w: between(1, 3),
  i: between(1, 6),
  a: between(1, 2),
  ld: between(4, 10),
  named: fc.boolean(),
  weapons: fc.array(nameFrom(WEAPONS), { maxLength: 3 }),
  gear: fc.array(
    nameFrom([...CORE_ITEMS.gear, ...CORE_ITEMS.ammo, ...CORE_ITEMS.weapons.filter(({ fits }) => fits.length)]),
    {
      maxLength: 5,
    },
  ),
  skills: fc.array(nameFrom(SKILLS), { maxLength: 5 }),
  armour: fc.option(nameFrom(CORE_ITEMS.armour), { freq: 2 }),
});

export const arbitraryBattle = fc
  .record({
    seed: fc.string(),
    plans: arbitraryPlans(SIZE, SIZE, 2, clearRim),
    teams: fc.constantFrom([0, 1], [1, 0], [0, 1, 2], [0, 0, 1], [0, 1, 0, 1], [0, 1, 2, 3]),
    gangs: fc.array(fc.array(arbitraryFighter, { minLength: 1, maxLength: 4 }), { minLength: 4, maxLength: 4 }),
    controllers: fc.array(fc.constantFrom('random', 'random', 'rush', 'normal'), { minLength: 4, maxLength: 4 }),
    houseRules: fc.record({ standAndFight: fc.boolean(), gentlerHighImpact: fc.boolean(), extrasDie: fc.boolean() }),
    conditions: fc.subarray(['night']),
    roundLimit: between(1, 12),
  })
  .map(({ seed, plans, gangs, ...options }) => {
    const cast = options.teams.flatMap((_, side) =>
      gangs[side].map((spec, place) => [`${'ABCD'[side]}${place}`, spec]),
    );
    const setup = setupFrom(levelFrom(plans, ZONES, { prize: ['B1'] }), Object.fromEntries(cast), options);
    return { setup: setupSchema.parse(setup), seed };
  });

/** The start of a battle, and then each command with what came of it. */
export function stepsOf({ setup, seed }) {
  const start = startBattle(RULESET, setup, seededDice(seed));
  return [start, ...playOut(RULESET, start.battle)];
}

export const eventsOf = (steps) => steps.flatMap(({ events }) => events);
