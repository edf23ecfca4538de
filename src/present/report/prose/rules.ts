// What an optional book's abilities and rules do. Each event carries its own words.
import type { EventOf } from '../../../battle/events';
import { nameOf } from '../../../battle/queries/fighters';
import type { World } from '../../../battle/world';
import type { Beat, BeatOf } from '../beats';
import type { Clause, Setting } from './telling';

export function toldClause(world: World, { fighter, text, target }: EventOf<'abilityUsed' | 'befell'>): Clause {
  const whole = target === undefined ? text : `${text} ${nameOf(world, target)}`;
  return /^[’']/.test(text) ? { text: nameOf(world, fighter) + whole } : { subject: fighter, text: whole };
}

function outcomeOf({ purpose, reading, verdict, total }: EventOf<'rolled'>) {
  // A chart's result is the name of a row, or of a fighter.
  if (reading && purpose === 'chart') return ` (${reading.text})`;
  if (reading || verdict === 'total')
    return ` (${reading?.text.replace(/^.[^A-Z]*$/, (plain) => plain.toLowerCase()) ?? total})`;
  return verdict === 'pass' ? ', and succeeds' : ', but fails';
}

/** A test that only decides the ability before it, and so shares its sentence. */
const decides = (test: Beat['opening'] | undefined, use: Beat['opening'] | undefined): test is EventOf<'rolled'> =>
  use?.type === 'abilityUsed' &&
  test?.type === 'rolled' &&
  test.purpose === 'test' &&
  test.verdict !== 'reroll' &&
  test.fighter === use.fighter &&
  !test.words;

export function abilityClause({ opening, world }: BeatOf<'abilityUsed'>, { later }: Setting): Clause {
  const [clause, test] = [toldClause(world, opening), later[0]?.opening];
  return decides(test, opening) ? { ...clause, text: clause.text + outcomeOf(test) } : clause;
}

/** The dice that steer a stagger are told by where it ends. */
export function testClause(roll: EventOf<'rolled'>, { earlier, later }: Setting) {
  const { words, cause, verdict, purpose, fighter } = roll;
  const next = later.find(({ opening }) => opening.type !== 'rolled')?.opening;
  const steers = purpose === 'chart' && next?.type === 'moved' && next.gait === 'stagger' && next.fighter === fighter;
  const text = `${words ?? `${verdict === 'total' ? 'rolls' : 'tests'} for ${cause}`}${outcomeOf(roll)}`;
  return steers || decides(roll, earlier.at(-1)?.opening) ? undefined : { text };
}
