// A schema cannot tell whether an event's numbers name things that its battle has.
import { applyEvent } from '../battle/applyEvent';
import type { BattleEvent } from '../battle/events';
import type { Question } from '../battle/questions';
import { createWorld, type World } from '../battle/world';
import { armsOf } from '../content/arms';
import { InputError, within } from '../content/inputError';
import { checkKit } from './checkKit';
import type { BattleRecord } from './record';

type Subject = BattleEvent | (Question & { type: 'question' });
type Kind = 'fighter' | 'cell' | 'weapon' | 'side' | 'cloud' | 'charge' | 'prop';

const MOST = { dice: 1000, sides: 1000 };

const FIELDS: Record<Kind, string[]> = {
  fighter: ['fighter', 'fighters', 'target', 'by', 'charger', 'carrier', 'order', 'later'],
  cell: ['cell', 'cells', 'path', 'over', 'landing', 'at', 'to', 'from', 'towards'],
  weapon: ['slot', 'held', 'supplies', 'choices'],
  side: ['side'],
  cloud: ['cloud'],
  charge: ['charge'],
  prop: ['prop'],
};
const KIND_OF = new Map(
  Object.entries(FIELDS).flatMap(([kind, fields]) => fields.map((field) => [field, kind as Kind])),
);

function countOf(world: World, kind: Kind, event: Subject) {
  if (kind === 'fighter') return world.fighter.length;
  if (kind === 'cell') return world.terrain.floors.length;
  if (kind !== 'weapon') return world[`${kind}s`].length;
  const owner = world.fighter[event.type === 'afflicted' ? event.by : (event as { fighter: number }).fighter];
  return owner ? armsOf(owner).length : 0;
}

function kindOf({ type }: Subject, field: string) {
  if (type === 'weaponLost' && field === 'to') return 'fighter';
  return type === 'queued' && field === 'later' ? undefined : KIND_OF.get(field);
}

function missingFrom(world: World, event: Subject) {
  for (const [field, value] of Object.entries(event)) {
    const kind = kindOf(event, field);
    if (kind && [value].flat().some((place) => place !== null && place >= countOf(world, kind, event))) return kind;
  }
}

/** Applying it would never end, since each would move the other. */
function closesRing({ carrier }: World, event: BattleEvent) {
  if (event.type !== 'carried' && event.type !== 'sighted') return false;
  let bearer = event.carrier ?? null;
  while (bearer !== null && bearer !== event.fighter) bearer = carrier[bearer];
  return bearer !== null;
}

function eventFault(world: World, event: BattleEvent) {
  if (closesRing(world, event)) return 'has a fighter carried by itself, or by its own load';
  if (event.type === 'terrainSet' && (event.cause === 'door' || event.cause === 'wreck') && !event.cells.length)
    return `names no cell for its ${event.cause}`;
  if (event.type === 'rolled') return diceFault(event.faces.length, event.sides);
}

const diceFault = (dice: number, sides: number) =>
  dice > MOST.dice || sides > MOST.sides ? `is over the limit of ${MOST.dice} dice of ${MOST.sides} sides` : undefined;

function check(world: World, subject: Subject, place: () => string, otherFault?: () => string | undefined) {
  const missing = missingFrom(world, subject);
  const fault = missing ? `names a ${missing} that this battle does not have` : otherFault?.();
  if (fault) throw new InputError(`${place()} ${fault}`);
}

export function checkEvents({ setup, entries }: BattleRecord) {
  const world = createWorld(setup);
  if ((setup.scenario?.prisoner ?? 0) >= world.fighter.length)
    throw new InputError('setup.scenario.prisoner names a fighter that this battle does not have');
  within('setup', () => world.fighter.forEach(checkKit));
  for (const [entry, { events, question }] of entries.entries()) {
    for (const [place, event] of events.entries()) {
      check(
        world,
        event,
        () => `entries[${entry}].events[${place}]`,
        () => eventFault(world, event),
      );
      if (event.type === 'enlisted') within(`entries[${entry}]`, () => checkKit(event.recruit));
      applyEvent(world, event);
    }
    if (question)
      check(
        world,
        { ...question, type: 'question' },
        () => `entries[${entry}].question`,
        () => (question.kind === 'dice' ? diceFault(question.dice, question.sides) : undefined),
      );
  }
}
