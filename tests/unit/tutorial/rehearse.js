// Plays the lessons through the engine in every way that a player may, and says what fails to happen.

import { seededDice } from '../../../src/rules/dice';
import { permittedIn, scriptedOrder, stepAt } from '../../../src/tutorial/progress';
import { startLessons, submitInLessons } from '../../../src/tutorial/setDice';
import { CINDER, DEACON, guidedSetup, HATCHET, RASP, SLAG, VEX } from '../../../src/tutorial/setup';

export const ORDER = [DEACON, SLAG, RASP, HATCHET, VEX, CINDER];
export const SETUP = guidedSetup();

const rolled = (events, purpose) => events.find((event) => event.type === 'rolled' && event.purpose === purpose);
const standing = (world, ...ids) => ids.every((id) => world.body[id].state === 'standing');

/** What the lessons' words take for granted after each command, by its round, fighter and type. */
const PROMISES = {
  [`1 ${SLAG} shoot`]: {
    'only cover saves Deacon': (_, events) => {
      const save = rolled(events, 'save');
      return save?.faces[0] === 3 && save.threshold.need === 3 && save.threshold.basis.value === 4;
    },
  },
  [`1 ${VEX} shoot`]: {
    'Slag goes Down and falls into the pit': (_, events) =>
      rolled(events, 'injury')?.verdict === 'down' && rolled(events, 'pit'),
  },
  [`2 ${RASP} move`]: {
    'the watch puts Rasp Down': (world, events) =>
      events.some(({ reaction }) => reaction === 'watch') && world.body[RASP].state === 'down',
  },
  [`2 ${HATCHET} charge`]: { 'Deacon may fire at the charger': (_, __, pending) => pending },
  [`2 ${DEACON} answer`]: { 'Deacon and Hatchet stay locked in melee': (world) => standing(world, DEACON, HATCHET) },
  [`2 ${VEX} charge`]: {
    'Vex takes Hatchet out': (world) => world.body[HATCHET].state === 'out' && standing(world, VEX),
    'Cinder breaks on a test of 6, and runs': (_, events) =>
      rolled(events, 'nerve')?.threshold.need === 6 && events.some(({ gait }) => gait === 'panic'),
    'Rasp gets up': (world) => standing(world, RASP),
    'the Fang pass their bottle test': (_, events) => rolled(events, 'bottle')?.verdict === 'pass',
  },
};
export const PROMISE_NAMES = Object.values(PROMISES).flatMap(Object.keys);

/** Yields each way through the lessons: its commands, its last battle, and the promises kept or the first broken. */
export function* rehearsals(seed) {
  const { battle, events } = startLessons(SETUP, seededDice(seed));
  if (battle.world.order.join() !== ORDER.join()) yield { broken: 'the turn order is as scripted' };
  else yield* onwards({ battle, events, commands: [], kept: [] });
}

function* onwards(past) {
  const { world } = past.battle;
  const step = stepAt(world, past.events);
  if (!step) return yield world.round === 3 ? past : { ...past, broken: 'the lessons run to their end' };
  for (const command of permittedIn(step, world) ?? [scriptedOrder(world, past.events)]) {
    if (!command) return yield { ...past, broken: `the enemy has a legal order in ${step.lesson}` };
    const { battle, events } = submitInLessons(past.battle, past.events, command);
    const promises = Object.entries(PROMISES[`${world.round} ${command.fighter} ${command.type}`] ?? {});
    const broken = promises.find(([, holds]) => !holds(battle.world, events, battle.pending))?.[0];
    const now = {
      battle,
      events: [...past.events, ...events],
      commands: [...past.commands, command],
      kept: [...past.kept, ...promises.map(([name]) => name)],
    };
    if (broken) yield { ...now, broken };
    else yield* onwards(now);
  }
}
