import { type Level, readLevel } from '../board/level';
import { fighterSchema, MAX_FIGHTERS } from '../content/gang';
import { houseRulesSchema } from '../content/houseRules';
import { InputError } from '../content/inputError';
import { type LevelFile, levelFileSchema } from '../content/level';
import { liverySchema, SIDE_SHAPES } from '../content/look';
import { oncePer } from '../content/oncePer';
import { nameSchema } from '../content/parse';
import { scenarioSchema } from '../content/scenario';
import { z } from '../content/zod';

export const MAX_SIDES = SIDE_SHAPES.length;
export const ROUND_LIMIT = 12;
export const MAX_ROUND_LIMIT = 50;
export const HUMAN = 'human';

const sideSchema = z.strictObject({
  name: nameSchema,
  livery: liverySchema,
  /** Teams are numbered from 0, and each deploys in the level's zone of that number. */
  team: z.int().min(0),
  /** `human`, or an AI's id. */
  controller: z.string(),
  /** The id of the way that the computer plays it. */
  personality: z.string().optional(),
  /** Creatures, who take no bottle test and want no ground. */
  wild: z.literal(true).optional(),
  fighters: z.array(fighterSchema).min(1).max(MAX_FIGHTERS),
});
export type SideSetup = z.output<typeof sideSchema>;

/** Everything that a battle starts from except its dice. It holds no reference to a pack or a level file. */
export const setupSchema = z.strictObject({
  level: levelFileSchema,
  sides: z.array(sideSchema).min(2).max(MAX_SIDES),
  /** Absent in a skirmish. */
  scenario: scenarioSchema.optional(),
  deployByHand: z.boolean(),
  terms: z.strictObject({
    houseRules: houseRulesSchema,
    conditions: z.array(z.string()),
    roundLimit: z.int().min(1).max(MAX_ROUND_LIMIT),
    /** The optional books, with the one that wins a clash first, and the ids of their rules that are in force. */
    books: z.array(z.string()).optional(),
    rules: z.array(z.string()).optional(),
  }),
});
export type Setup = z.output<typeof setupSchema>;

const readOnce = oncePer<LevelFile, Level>(readLevel);

/** Battles on one level share its terrain, and so its sight and path caches. */
export const levelOf = ({ level }: Setup) => readOnce(level);

export function checkSetup(setup: Setup) {
  const { deployment, file } = levelOf(setup);
  const teams = new Set(setup.sides.map(({ team }) => team));
  if (teams.size < 2) throw new InputError('Every side is on the same team, so there is nobody to fight.');
  const { scenario } = setup;
  if (
    scenario?.roles.length === 2 &&
    !(teams.has(0) && teams.has(1) && setup.sides.every(({ team, wild }) => team < 2 || wild))
  )
    throw new InputError(`${scenario.name} is for two teams: team 1 attacks, and team 2 defends.`);
  for (const team of teams) {
    const zone = deployment[team];
    if (!zone)
      throw new InputError(
        `${file.name} has room for ${deployment.length} teams, so there can be no team ${team + 1}.`,
      );
    const size = setup.sides.flatMap((side) => (side.team === team ? side.fighters : [])).length;
    if (size > zone.length) {
      throw new InputError(`Team ${team + 1} has ${size} fighters, and its zone on ${file.name} holds ${zone.length}.`);
    }
  }
}
