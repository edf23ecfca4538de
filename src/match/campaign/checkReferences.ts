// A campaign's file may be edited, so whatever waits in it is tried before it is opened.
import { placeOf } from '../../campaign/map/routes';
import { type Game, gangOf, insist, memberOf } from '../../campaign/step';
import { tableOf } from '../../campaign/tables/rolling';
import { within } from '../../content/inputError';
import { parse } from '../../content/parse';
import { AVERAGE_DICE } from '../../rules/dice';
import { rollExpression } from '../../rules/diceExpression';
import { openingOf } from './opening';

const DEEPEST_EFFECT = 100;
const MOST_REPEATS = 1000;

const highestOf = (amount: unknown) =>
  typeof amount === 'string'
    ? rollExpression(amount, { ...AVERAGE_DICE, roll: (sides) => sides }).total
    : Number(amount ?? 1);

/** How often what an effect holds may happen, given how often the effect itself may. */
function repeatsOf({ times, count }: Record<string, unknown>, around: number) {
  const repeats = around * Math.max(1, highestOf(times));
  insist(Math.max(repeats, highestOf(count)) <= MOST_REPEATS, `it repeats over the limit of ${MOST_REPEATS} times`);
  return repeats;
}

/** Effects hold effects, under any name. */
function checkEffects(game: Game, value: unknown, depth = 0, around = 1) {
  if (typeof value !== 'object' || !value) return;
  insist(depth < DEEPEST_EFFECT, 'its effects are nested too deeply');
  let repeats = around;
  if ('do' in value) {
    const kind = String(value.do);
    insist(Object.hasOwn(game.rules.effects, kind), `there is no effect called "${kind}"`);
    within(kind, () => parse(game.rules.effects[kind].schema, value));
    repeats = within(kind, () => repeatsOf(value, around));
  }
  for (const inner of Object.values(value)) checkEffects(game, inner, depth + 1, repeats);
}

/** What waits must be able to happen, and a battle's aftermath to be shown. */
export function checkReferences(game: Game) {
  const { choices, fights, plans, aftermaths } = game.campaign;
  for (const { id, options, held } of choices)
    within(`choice ${id}`, () => [checkEffects(game, options), held && tableOf(game, held.table)]);
  for (const fight of fights)
    within(`fight ${fight.id}`, () => [checkEffects(game, [fight.won, fight.lost]), openingOf(game, fight, true)]);
  for (const { id, place, party } of plans)
    within(`plan ${id}`, () => [placeOf(game, place), party.map((member) => memberOf(game, member))]);
  for (const { fight, place, veterans, sides } of aftermaths)
    within(`aftermath ${fight}`, () => [
      placeOf(game, place),
      veterans.map(({ member }) => memberOf(game, member)),
      sides.map(({ gang }) => gang && gangOf(game, gang)),
    ]);
}
