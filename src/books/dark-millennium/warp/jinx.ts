// The daemon gift that jams a gun as it is aimed.

import type { EventOf } from '../../../battle/events';
import { armAt } from '../../../battle/queries/guns';
import { endDryWatch } from '../../../battle/systems/resolve';
import type { Turn } from '../../../battle/turn';
import { oncePer } from '../../../content/oncePer';
import { plainThreshold, type Threshold } from '../../../rules/roll';
import { ATTACKER, TARGET, withRole } from '../../../rules/sequence/sequence';
import type { Attack } from '../../../rules/steps/attack';
import type { Steps } from '../../../rules/steps/coreSteps';
import { meets } from '../../../rules/tests';

export const JINX = { id: 'weapon-jinx', name: 'Weapon Jinx' };
const SAFE: Threshold = { ...plainThreshold(JINX.name, 5), under: true };

const JINX_STEP: Attack['steps'][number] = {
  id: JINX.id,
  move({ volley }, state) {
    if (!volley?.aim || state.due.includes(JINX.id) || !state.bodies[TARGET].marks.includes(JINX.id)) return;
    const tried = { ...state, due: [...state.due, JINX.id] };
    return {
      roll: {
        purpose: 'test',
        by: ATTACKER,
        dice: 1,
        threshold: SAFE,
        cause: JINX.name,
        words: 'fights the jinx on the gun',
      },
      resolve: (faces) =>
        meets(SAFE, faces)
          ? { state: tried, verdict: 'pass' }
          : {
              state: { ...tried, shotsLeft: 0, jammed: withRole(state.jammed, ATTACKER, true) },
              verdict: 'fail',
              reading: { text: 'Jinxed', tone: 'harm' },
            },
    };
  },
};

export const jinxedSteps = oncePer((steps: Steps): Steps => ({ ...steps, attack: [JINX_STEP, ...steps.attack] }));

/** The attack has lost its shots already, but only the battle knows which gun they were from. */
export function jamIfJinxed(turn: Turn, roll: EventOf<'rolled'>) {
  if (roll.cause !== JINX.name || roll.verdict !== 'fail') return;
  const { fighter } = roll;
  const shot = turn.events.slice(0, turn.events.indexOf(roll)).findLast((event) => event.type === 'shot');
  const arm = shot && armAt(turn.world, fighter, shot.slot);
  if (!arm || arm.kind === 'thrown' || arm.kind === 'explosive') return;
  turn.emit({ type: 'jammed', fighter, slot: arm.supply, stall: 'jammed' });
  endDryWatch(turn, fighter);
}
