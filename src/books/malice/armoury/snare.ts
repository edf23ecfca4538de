// A snare slows by degrees, and only holds fast the one whom it has slowed to a stop.

import type { Ability } from '../../../battle/abilities/ability';
import { combatantOf, contextOf } from '../../../battle/queries/fighters';
import { changeBody } from '../../../battle/systems/harm';
import { passesTest } from '../../../battle/turn';
import { type FighterId, type Table, WALK } from '../../../battle/world';
import { marked } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import { TARGET } from '../../../rules/sequence/sequence';
import { type Attack, having, withBody } from '../../../rules/steps/attack';
import { chanceToMeet, meets } from '../../../rules/tests';
import type { Trait, Traits } from '../../../traits/trait';
import { onSelf } from '../../aims';
import { betterTest } from './checks';
import { atLevel, levelOf } from './levels';
import { before } from './steps';

const SNARED = 'malice-snared';
/** What each level costs a fighter, to the computer. */
const LEVEL_WORTH = 0.03;

export const tightenSnare: Trait['test'] = ({ against, modifiers }) => {
  if (against === 'snare') modifiers.push({ label: 'Snare', value: -2 });
};

const escapeOf = (table: Table, id: FighterId) =>
  betterTest(contextOf(table), combatantOf(table.world, id), ['s', 'i'], 'bonds');

const TEAR_FREE: Ability = {
  takes: 'attack',
  melee: 'too',
  quiet: true,
  aims: onSelf,
  words: () => ({ title: 'Tear free of the snare', text: 'tears at the snare' }),
  forecast: (table, { fighter }) => ({ chances: [{ name: 'to tear free', test: escapeOf(table, fighter), dice: 1 }] }),
  worth: (table, { fighter }) =>
    LEVEL_WORTH * levelOf(table.world.body[fighter], SNARED) * chanceToMeet(escapeOf(table, fighter), 1),
  run(turn, { fighter }) {
    if (passesTest(turn, fighter, { purpose: 'test', dice: 1, cause: 'Snare', threshold: escapeOf(turn, fighter) }))
      changeBody(turn, fighter, atLevel(turn.world.body[fighter], SNARED, 0));
  },
};

const SNARE_STEP: Attack['steps'][number] = {
  id: 'snare',
  move({ volley }, state) {
    const { mark, test, cause } = volley?.affliction ?? {};
    const held = state.bodies[TARGET];
    if (mark !== SNARED || !test || !state.due.includes('affliction') || held.state !== 'standing') return;
    const after = having(state, 'affliction');
    return {
      roll: { purpose: 'resist', by: TARGET, dice: 1, threshold: test, cause },
      resolve(faces) {
        if (meets(test, faces)) return { state: after, verdict: 'pass' };
        const level = levelOf(held, SNARED) + sum(faces) - test.need;
        const body = level < WALK ? atLevel(held, SNARED, level) : marked(atLevel(held, SNARED, 1), 'webbed');
        const text = level < WALK ? `Walk −${level}` : 'Held fast';
        return {
          state: withBody(after, TARGET, body),
          verdict: 'fail',
          reading: { text, tone: 'harm' },
          effect: { on: TARGET, body },
        };
      },
    };
  },
};

export const SNARES: Traits = {
  'malice-snare': {
    name: 'Snare',
    summary: `Whoever it hits tests Initiative at −2, and is snared by a level for each pip of failure. At ${WALK} levels they are webbed, and one level stays.`,
    shoot(shot) {
      shot.affliction = { mark: SNARED, cause: 'Snare', against: 'snare' };
    },
    steps: before('afflict', SNARE_STEP),
  },
  [SNARED]: {
    name: 'Snared',
    summary:
      'Each level takes a cell from its walk and two from its run. Instead of attacking, it may test the better of Strength and Initiative to tear free.',
    gained: 'is snared',
    shed: 'tears free of the snare',
    verb: 'snare',
    lapses: ['felled'],
    stride(stride) {
      stride.run = Math.max(0, stride.run - 2);
      stride.keeps = Math.max(0, stride.keeps - 1);
    },
    ability: TEAR_FREE,
  },
};
