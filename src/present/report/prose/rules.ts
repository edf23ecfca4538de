// What an optional book's abilities and rules do. Each event carries its own words.
import type { EventOf } from '../../../battle/events';
import { nameOf } from '../../../battle/queries/fighters';
import type { World } from '../../../battle/world';
import type { Clause } from './telling';

export function toldClause(world: World, { fighter, text, target }: EventOf<'abilityUsed' | 'befell'>): Clause {
  const whole = target === undefined ? text : `${text} ${nameOf(world, target)}`;
  return /^[’']/.test(text) ? { text: nameOf(world, fighter) + whole } : { subject: fighter, text: whole };
}

export function testClause({ words, cause, reading, verdict, total }: EventOf<'rolled'>) {
  const deed = words ?? `${verdict === 'total' ? 'rolls' : 'tests'} for ${cause}`;
  if (reading || verdict === 'total') return { text: `${deed} (${reading?.text.toLowerCase() ?? total})` };
  return { text: `${deed}, ${verdict === 'pass' ? 'and succeeds' : 'but fails'}` };
}
