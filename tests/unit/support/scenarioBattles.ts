// Battles of every scenario, with mounts, pets, creatures and conditions, on the built-in maps.
import fc from 'fast-check';
import { setupSchema } from '../../../src/battle/setup';
import { builtInLevels } from '../../../src/ruleset/catalogue';
import { MARKET } from '../../../src/ruleset/profiles';
import { RULESET } from '../../../src/ruleset/ruleset';
import { builtInScenarios, staged } from '../../../src/ruleset/scenarios';
import { SKIRMISH_TERMS } from '../../../src/ruleset/skirmish';
import { bred, fighterFrom } from './fighters';

const GUNS = ['Lasgun', 'Heavy stubber', 'Flamer', 'Lascannon', 'Plasma gun', 'Web pistol', 'Massive axe', 'Sword'];
const ganger = fc.record({
  i: fc.integer({ min: 2, max: 5 }),
  s: fc.integer({ min: 3, max: 5 }),
  w: fc.integer({ min: 1, max: 2 }),
  weapons: fc.subarray([...GUNS, { name: 'Autogun', with: ['Silencer'] }], { minLength: 1, maxLength: 2 }),
  gear: fc.subarray(['Frag grenade', 'Detpack', 'Smoke bomb', 'Screamers', 'Stummers', 'Bio-scanner'], {
    maxLength: 2,
  }),
  skills: fc.subarray(['Ambush', 'Sneak Up', 'Infiltration', 'Leap', 'Hurl Opponent', 'Quick Draw'], { maxLength: 3 }),
});

const armed = (id, gun) => bred(id, { weapons: [...bred(id).weapons, gun] });
const oddity = fc.constantFrom(
  ...MARKET.profiles.filter(({ look }) => look?.species).map(({ id }) => bred(id)),
  armed('open-topped-truck', { name: 'Heavy stubber', with: ['Twin-linked'] }),
  armed('large-beast', 'Flamer'),
  armed('gigantic-beast', 'Autocannon'),
);

const side = fc.record({
  gangers: fc.array(ganger, { minLength: 2, maxLength: 4 }),
  oddities: fc.array(oddity, { maxLength: 3 }),
  controller: fc.constantFrom('random', 'rush', 'normal', 'normal', 'hard', 'easy'),
});

export const arbitraryScenarioBattle = fc
  .record({
    seed: fc.string(),
    scenario: fc.nat(builtInScenarios().length - 1),
    level: fc.nat(builtInLevels().length - 1),
    sides: fc.tuple(side, side),
    conditions: fc.subarray(RULESET.conditions, { maxLength: 2 }),
    wanderers: fc.boolean(),
  })
  .map(({ seed, scenario, level, sides, conditions, wanderers }) => {
    const seats = sides.map(({ gangers, oddities, controller }, team) => ({
      gang: {
        name: `Gang ${'AB'[team]}`,
        fighters: [...gangers, ...oddities].map((spec, place) => fighterFrom(`${'AB'[team]}${place}`, spec)),
      },
      team,
      controller,
    }));
    const setup = staged({
      scenario: builtInScenarios()[scenario],
      level: builtInLevels()[level].value.file,
      seats,
      rating: 400,
      seed,
      terms: { ...SKIRMISH_TERMS, conditions, roundLimit: 8 },
      wanderers,
    });
    return { setup: setupSchema.parse(setup), seed };
  });
