// Commands and rulings of every kind, with values that are often near what is allowed and sometimes far from it.
import { whoDecides } from '../../src/battle/battle';
import { anyCommandSchema } from '../../src/battle/commands/anyCommand';
import { DEED_IDS } from '../../src/battle/events';
import { isRuling } from '../../src/battle/gm/rulers';
import { FLOORS, PIECES } from '../../src/board/tiles';
import { MODIFIED_ROLLS } from '../../src/content/gmModifier';
import { FIRE_MODES } from '../../src/rules/attack/fireModes';
import { BODY_STATES } from '../../src/rules/body';
import { refitted } from '../../src/ruleset/books/inForce';
import { marketOf } from '../../src/ruleset/books/market';
import { RULESET } from '../../src/ruleset/ruleset';
import { mutatedText, ODD_TEXTS } from './mutations';
import { anyFighter } from './tables';

export const EXPRESSIONS = ['2D6+1', '4d6kh3', '5d6>=4', 'd66', 'd%', '(d3+1)×10', '100/(d2-1)', '-d20 − 3d4kl1'];

const SHAPES = new Map(anyCommandSchema.options.map(({ shape: { type, ...fields } }) => [type.value, fields]));
export const COMMAND_TYPES = [...SHAPES.keys()];
export const RULING_TYPES = COMMAND_TYPES.filter((type) => isRuling({ type }));

/** A way to make each field that a command can have. */
function fieldsFor(chance, { world, pending }, type) {
  const { one, oneIn, below, several } = chance;
  const question = pending?.question ?? null;
  const upTo = (count) => (oneIn(20) ? one([count, 1e9]) : below(count));
  const among = (items) => (oneIn(12) ? one(ODD_TEXTS) : one(items));
  const anyone = () => upTo(world.fighter.length);
  const fighter = isRuling({ type }) && !oneIn(3) ? anyone() : (whoDecides(world, question) ?? 0);
  const { width, floors } = world.terrain;
  const landmarks = [...world.position, ...[...world.props, ...world.traps].map(({ cell, at }) => cell ?? at)];
  const near = () =>
    Math.max(0, one([one(landmarks), world.position[fighter] ?? 0]) + one([0, 0, 1, -1, width, -width]));
  const cell = () => (oneIn(4) ? upTo(floors.length) : near());
  const traits = [...(world.fighter[fighter]?.traits ?? []), ...(world.terms.rules ?? []), 'feint'];
  const flag = () => oneIn(2);
  const text = () => among(['Smoke rolls in.']);
  return {
    ...{ to: cell, at: cell, target: anyone, broken: flag, loaded: flag, on: flag, text, label: text, seed: text },
    fighter: () => (oneIn(20) ? anyone() : fighter),
    fighters: () => several(3, anyone),
    others: () => several(3, anyone),
    cells: () => several(3, cell),
    slot: () => upTo(4),
    held: () => several(3, () => upTo(3)),
    mode: () => one(FIRE_MODES),
    deed: () => one(DEED_IDS),
    tactic: () => among(traits),
    ability: () => among(traits),
    choice: () => one([null, upTo(3)]),
    faces: () => one([null, several(3, () => upTo(7))]),
    side: () => upTo(world.sides.length),
    recruit: () => refitted(anyFighter(chance, marketOf(world.terms.books), `Recruit ${below(30)}`), world.terms.rules),
    state: () => one(BODY_STATES),
    wounds: () => upTo(4),
    fleshWounds: () => upTo(3),
    mark: () => among([...(world.body[fighter]?.marks ?? []), 'burning']),
    stats: () => ({
      ...world.fighter[0].stats,
      ...world.fighter[fighter]?.stats,
      ...one([
        { ws: 0, bs: 0 },
        { s: 20, a: 10, ws: 10 },
        { w: 1, t: 1 },
        { w: 20, t: 20 },
        { i: 10, ld: 1 },
      ]),
    }),
    modifier: () => ({ on: one(MODIFIED_ROLLS), label: 'GM', value: below(13) - 6 }),
    floor: () => among(Object.keys(FLOORS)),
    piece: () => among(Object.keys(PIECES)),
    condition: () => among(RULESET.conditions),
    controller: () => one(['human', 'easy', 'normal', 'hard', 'rush', 'random']),
    expression: () => mutatedText(chance, one(EXPRESSIONS), EXPRESSIONS, below(2)),
    audience: () => one(['all', 'gm', 0, 1, 3]),
    commands: () => below(5),
    dice: () => below(5),
    winner: () => one([null, upTo(3)]),
  };
}

export function anyCommand(chance, battle, type) {
  const makers = fieldsFor(chance, battle, type);
  const given = Object.entries(SHAPES.get(type)).filter(([, { def }]) => def.type !== 'optional' || chance.oneIn(2));
  return anyCommandSchema.parse({ type, ...Object.fromEntries(given.map(([field]) => [field, makers[field]()])) });
}

/** A legal command with one field changed. */
export function nearMiss(chance, battle, command) {
  const field = chance.one(Object.keys(SHAPES.get(command.type)));
  return { ...command, [field]: fieldsFor(chance, battle, command.type)[field]() };
}
