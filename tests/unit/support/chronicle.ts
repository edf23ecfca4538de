// The record of a battle on a tiny map, made from commands in words and chosen dice.
import { expect } from 'vitest';
import { submit } from '../../../src/battle/battle';
import { createWorld } from '../../../src/battle/world';
import { cellNamed } from '../../../src/board/cellNames';
import { battleFrom, GM, newRecord, recorded } from '../../../src/replay/record';
import { scriptedDice } from '../../../src/rules/dice';
import { RULESET } from '../../../src/ruleset/ruleset';
import { levelFrom } from './plans';
import { commandFrom, rulingFrom, setupFrom } from './stage';

function opened(plan, cast) {
  const names = Object.keys(cast);
  const zones = [...'AB'].map((initial) => names.filter((name) => name[0] === initial).map((name) => cast[name].at));
  const setup = setupFrom(levelFrom([plan], zones), cast);
  const { terrain, fighter: fighters } = createWorld(setup);
  const order = names.map((name) => fighters.findIndex((fighter) => fighter.name === name));
  const roll = { type: 'rolled', purpose: 'initiative', faces: [6], sides: 6, source: 'seeded', verdict: 'total' };
  const events = [
    ...order.map((fighter, place) => ({ type: 'placed', fighter, cell: cellNamed(terrain, cast[names[place]].at) })),
    ...order.map((fighter, place) => ({ ...roll, fighter, total: 9 - place })),
    { type: 'orderSet', order },
    { type: 'roundBegan', round: 1, lost: [0, 0] },
    { type: 'activated', fighter: order[0], turn: 0 },
  ];
  return newRecord(setup, 'chronicle', { battle: {}, events });
}

/** Fighters activate in the order listed. A step is a command in words or a ruling, alone or with the dice that it uses. */
export const chronicle = (plan: string, cast, steps) =>
  steps.reduce(
    (record, step) => {
      const [order, faces = []] = Array.isArray(step) ? step : [step];
      const battle = battleFrom(record);
      const worded = typeof order === 'string';
      const command = worded ? commandFrom(battle.world, order) : order.faces ? order : rulingFrom(battle.world, order);
      const outcome = submit(RULESET, { ...battle, dice: scriptedDice(faces) }, command);
      expect(outcome.refusal, JSON.stringify(order)).toBeUndefined();
      const events = outcome.events.map((event) =>
        event.source === 'scripted' ? { ...event, source: 'seeded' } : event,
      );
      return recorded(record, command, worded ? 'human' : GM, { ...outcome, events });
    },
    opened(plan, cast),
  );
