// Records of whole battles, with or without a meddling GM.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import seedrandom from 'seedrandom';
import { chooseCommand } from '../../../src/ai/opponents';
import { controllerOf, startBattle, submit } from '../../../src/battle/battle';
import { FLOORS, PIECES } from '../../../src/board/tiles';
import { MODIFIED_ROLLS } from '../../../src/content/gmModifier';
import { battleFrom, eventsOf, GM, newRecord, recorded } from '../../../src/replay/record';
import { rewound } from '../../../src/replay/takeBack';
import { BODY_STATES } from '../../../src/rules/body';
import { seededDice } from '../../../src/rules/dice';
import { builtInGangs, builtInLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { skirmish } from '../../../src/ruleset/skirmish';

/** The text of the kept file of a format version. */
export const fixtureOf = (version) => gunzipSync(readFileSync(`tests/fixtures/battle-v${version}.json.gz`)).toString();

export const starterSetup = (controller = 'rush', map = 0) =>
  skirmish(
    builtInLevels()[map].value.file,
    builtInGangs()
      .slice(0, 2)
      .map(({ value: gang }, team) => ({ gang, team, controller })),
  );

/** Four gangs, with flames, grenades and a taste for melee. */
export const brawlSetup = (controller) =>
  skirmish(
    builtInLevels()[1].value.file,
    ['reborn', 'orks', 'arbites', 'shadow-gorgons'].map((wanted, team) => ({
      gang: builtInGangs().find(({ id }) => id === wanted).value,
      team,
      controller,
    })),
  );

function anyRuling(world, below) {
  const one = (items) => items[below(items.length)];
  const [fighter, to] = [below(world.fighter.length), below(world.terrain.floors.length)];
  const audience = one(['all', 'gm', 0, 1]);
  return one([
    { type: 'addFighter', side: below(world.sides.length), to, recruit: { ...world.fighter[fighter], name: `N${to}` } },
    { type: 'removeFighter', fighter },
    { type: 'moveFighter', fighter, to },
    { type: 'setBody', fighter, state: one(BODY_STATES), wounds: below(3), fleshWounds: below(3) },
    { type: 'setNerve', fighter, broken: one([true, false]) },
    { type: 'clearMark', fighter, mark: world.body[fighter].marks[0] ?? 'burning' },
    {
      type: 'setStats',
      fighter,
      stats: { ...world.fighter[fighter].stats, w: 1 + below(3), ws: below(5), bs: below(5) },
    },
    { type: 'setAmmo', fighter, slot: below(3), loaded: one([true, false]) },
    { type: 'addModifier', fighter, modifier: { on: one(MODIFIED_ROLLS), label: 'GM', value: below(5) - 2 } },
    { type: 'clearModifiers', fighter },
    { type: 'setTerrain', cells: [to], piece: one(Object.keys(PIECES)) },
    { type: 'setTerrain', cells: [Math.max(0, world.position[fighter])], floor: one(Object.keys(FLOORS)) },
    { type: 'setCondition', condition: 'night', on: one([true, false]) },
    { type: 'handOver', fighters: [fighter], controller: one(['rush', 'random', 'normal']) },
    { type: 'typeDice', on: one([true, false]) },
    { type: 'freshDice', seed: `fresh ${to}` },
    { type: 'rollDice', expression: '2d6+d3', label: `SECRET-${audience}`, audience },
    { type: 'narrate', text: `SECRET-${audience}`, audience },
    { type: 'rewind' },
  ]);
}

/** `meddling` is the chance of a ruling before each command. `each` is shown every battle with its record. */
export function recordOf(
  { setup = starterSetup(), seed = 'test', meddling = 0, commands = 2000 } = {},
  each = undefined,
) {
  const random = seedrandom.alea(seed);
  const below = (limit) => Math.floor(random() * limit);
  const opening = startBattle(RULESET, setup, seededDice(seed));
  let [battle, record] = [opening.battle, newRecord(setup, seed, opening)];
  for (let sent = 0; sent < commands && !battle.world.result; sent++) {
    const { world } = battle;
    const question = battle.pending?.question ?? null;
    const typed = () => (below(2) ? null : Array.from({ length: question.dice }, () => 1 + below(question.sides)));
    const meddles = random() < meddling;
    const by = meddles || question?.kind === 'dice' ? GM : controllerOf(world, question);
    const command = meddles
      ? anyRuling(world, below)
      : by === GM
        ? { type: 'faces', faces: typed() }
        : chooseCommand(by, { world, ruleset: RULESET }, question);
    const outcome =
      command.type === 'rewind'
        ? rewound(RULESET, record, Math.max(0, eventsOf(record.entries).length - below(12)))
        : submit(RULESET, battle, command);
    if (outcome.refusal && !meddles) throw new Error(`${JSON.stringify(command)}: ${outcome.refusal}`);
    if (outcome.refusal) continue;
    record = outcome.entries ? outcome : recorded(record, command, by, outcome);
    battle = outcome.battle ?? battleFrom(record);
    each?.(battle, record);
  }
  return record;
}
