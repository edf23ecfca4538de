// A new battle that starts as another did, and goes its own way from one moment.
import { worldAfter } from '../battle/applyEvent';
import type { BattleEvent } from '../battle/events';
import type { Ruling } from '../battle/gm/ruling';
import type { Ruleset } from '../battle/hooks';
import { fightersWhere } from '../battle/queries/fighters';
import { unknownTraitIn } from '../battle/queries/unknownTraits';
import { InputError } from '../content/inputError';
import { isPartial } from './copyFor';
import { type BattleRecord, BRANCH, cutTo, eventsOf, isOver, seedAfter } from './record';
import { entriesBefore, ruled } from './takeBack';

export interface Branching {
  /** A moment in the middle of a command goes back to just before that command, and the end to before the last. */
  moment: number;
  name: string;
  /** For fresh dice. With none, the dice fall as they did. */
  seed?: string;
  /** By side. */
  controllers: readonly string[];
}

/** A review runs the rules at every moment, so a trait that has come and gone still counts. */
function traitsIn(event: BattleEvent): readonly string[] {
  if (event.type === 'bodyChanged') return event.body.marks;
  if (event.type === 'conditionsSet') return event.conditions;
  if (event.type === 'smokeRose' && event.gas) return [event.gas.trait];
  return event.type === 'fought' && event.tactic ? [event.tactic] : [];
}

/** Why no rule can be run on it, if so. It can always be watched. */
export function whyNotRun(ruleset: Ruleset, record: BattleRecord) {
  const { setup, entries, copyFor } = record;
  if (typeof copyFor === 'number') return "This copy holds only one side's view of the battle.";
  if (isPartial(record)) return 'This copy leaves out the fighters who were unspotted.';
  const events = eventsOf(entries);
  const { fighter } = worldAfter(setup, events);
  const others = [...setup.terms.conditions, ...(setup.terms.rules ?? []), ...events.flatMap(traitsIn)];
  const unknown = unknownTraitIn(ruleset, fighter, others);
  if (unknown !== undefined) return `This battle was fought under other rules, and these have no "${unknown}".`;
}

/** The record as a branch at this moment would have it. */
export function trunkOf(record: BattleRecord, moment: number) {
  const end = eventsOf(record.entries).findIndex(({ type }) => type === 'battleEnded');
  const notes = record.notes.filter((note) => note.moment <= moment);
  return cutTo({ ...record, notes }, entriesBefore(record, end < 0 ? moment : Math.min(moment, end)));
}

export const hasDice = (record: BattleRecord) => seedAfter(record, record.entries).seed !== null;

/** It is still going on, and this copy has all that it takes to go on with it. */
export const canResume = (record: BattleRecord) => !isOver(record) && hasDice(record);

export function branchOf(ruleset: Ruleset, record: BattleRecord, { moment, name, seed, controllers }: Branching) {
  const trunk = trunkOf(record, moment);
  const fault = whyNotRun(ruleset, trunk);
  if (fault) throw new InputError(fault);
  if (seed === undefined && !hasDice(trunk))
    throw new InputError('This copy keeps its seed back, so it can only go on with fresh dice.');
  const world = worldAfter(trunk.setup, eventsOf(trunk.entries));
  const rulings: Ruling[] = [
    ...(seed === undefined ? [] : [{ type: 'freshDice', seed } as const]),
    ...(world.typing ? [{ type: 'typeDice', on: false } as const] : []),
    ...controllers.map((controller, side): Ruling => {
      return { type: 'handOver', fighters: fightersWhere(world, (id) => world.side[id] === side), controller };
    }),
  ];
  const sharesSeed = record.sharesSeed || (!isOver(record) && record.seed !== null);
  return ruled(ruleset, { ...trunk, name, copyFor: 'gm', sharesSeed, struck: [] }, rulings, BRANCH);
}
