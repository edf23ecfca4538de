// War Cry and Rousing Speech.

import type { Ability } from '../../../battle/abilities/ability';
import type { BattleEvent } from '../../../battle/events';
import { currentStats, isStanding, nameOf, standingEnemiesOf, troopsOf } from '../../../battle/queries/fighters';
import { leadershipTestOf } from '../../../battle/queries/morale';
import { lineBetween } from '../../../battle/queries/sight';
import { changeBody } from '../../../battle/systems/harm';
import { passesTest, type Turn } from '../../../battle/turn';
import { type FighterId, RUN, type Table } from '../../../battle/world';
import { distance } from '../../../board/terrain';
import { listed } from '../../../content/words';
import { type Body, unmarked } from '../../../rules/body';
import { sum } from '../../../rules/dice';
import { chanceToMeet } from '../../../rules/tests';
import type { Trait, Traits } from '../../../traits/trait';
import { onSelf } from '../../aims';

/** Each is worth one more than the last. */
const SPIRITS = [
  { mark: 'heartened', name: 'Heartened' },
  { mark: 'roused', name: 'Roused' },
];

/** What +1 adds to a likely attack, in the AI's units. */
const WORTH_OF_A_PIP = 0.03;

interface Call {
  name: string;
  takes: Ability['takes'];
  bonus: number;
  penalty: number;
  /** For each two points of Leadership. */
  hearers: number;
  cells: number;
  title: string;
  text: string;
}

const spiritOf = ({ marks }: Body) => SPIRITS.findIndex(({ mark }) => marks.includes(mark)) + 1;

/** The nearest friends who would gain by it. */
function hearersOf(table: Table, id: FighterId, { hearers, cells, bonus }: Call) {
  const { world } = table;
  const presence = Math.floor(currentStats(table, id).ld / 2);
  const range = (other: FighterId) => distance(world.terrain, world.position[id], world.position[other]);
  return troopsOf(world, world.side[id])
    .filter((other) => other !== id && isStanding(world, other) && spiritOf(world.body[other]) < bonus)
    .filter((other) => range(other) <= cells * presence)
    .sort((a, b) => range(a) - range(b))
    .slice(0, hearers * presence);
}

function hasEnemyAtHand(table: Table, id: FighterId) {
  const { terrain, position } = table.world;
  return standingEnemiesOf(table.world, id).some(
    (enemy) => distance(terrain, position[id], position[enemy]) <= RUN || lineBetween(table, id, enemy),
  );
}

function abilityFor(call: Call): Ability {
  const { name, takes, bonus, penalty, title, text } = call;
  const testOf = (table: Table, id: FighterId) =>
    leadershipTestOf(table, id, 'command', penalty ? [{ label: name, value: -penalty }] : []).threshold;
  return {
    takes,
    aims: onSelf,
    check: (table, { fighter }) =>
      hearersOf(table, fighter, call).length ? undefined : 'No friend in earshot would gain by it.',
    words: () => ({ title, text }),
    forecast(table, { fighter }) {
      const hearers = hearersOf(table, fighter, call);
      return {
        chances: [{ name: 'to be heeded', test: testOf(table, fighter), dice: 2 }],
        cells: hearers.map((id) => table.world.position[id]),
        notes: [`+${bonus} for ${listed(hearers.map((id) => nameOf(table.world, id)))}.`],
      };
    },
    worth(table, { fighter }) {
      const gains = hearersOf(table, fighter, call)
        .filter((id) => hasEnemyAtHand(table, id))
        .map((id) => bonus - spiritOf(table.world.body[id]));
      return WORTH_OF_A_PIP * sum(gains) * chanceToMeet(testOf(table, fighter), 2);
    },
    run(turn, { fighter }) {
      const threshold = testOf(turn, fighter);
      if (!passesTest(turn, fighter, { purpose: 'test', cause: name, dice: 2, threshold })) return;
      for (const id of hearersOf(turn, fighter, call)) {
        const calm = unmarked(turn.world.body[id], SPIRITS[0].mark);
        changeBody(turn, id, { ...calm, marks: [...calm.marks, SPIRITS[bonus - 1].mark] });
      }
    },
  };
}

function calling(call: Call, cost: string): Trait {
  const { name, penalty, hearers, cells, bonus } = call;
  return {
    name,
    summary: `${cost}, it tests Leadership${penalty ? ` at −${penalty}` : ''} to give friends +${bonus} to their next shot, fight or test. Each 2 points of Leadership reach ${hearers} friends and ${cells} cells.`,
    ability: abilityFor(call),
  };
}

/** The bonus is gone once a roll has had it. */
export function spendSpirit(turn: Turn, event: BattleEvent) {
  if (event.type !== 'rolled') return;
  const body = turn.world.body[event.fighter];
  const spirit = SPIRITS[spiritOf(body) - 1];
  if (spirit && (event.threshold?.modifiers ?? event.parts)?.some(({ label }) => label === spirit.name))
    changeBody(turn, event.fighter, unmarked(body, spirit.mark));
}

const spirit = (label: string, value: number): Trait => ({
  name: label,
  summary: `+${value} to its next shot, fight or test, until the end of its next activation.`,
  gained: `is ${label.toLowerCase()}: +${value}`,
  lapses: ['activationEnd', 'felled'],
  shoot: ({ hit }) => void hit.push({ label, value }),
  fight: ({ score }) => void score.push({ label, value }),
  test: ({ modifiers }) => void modifiers.push({ label, value }),
});

export const CALLS: Traits = {
  'war-cry': calling(
    {
      name: 'War Cry',
      takes: 'move',
      bonus: 1,
      penalty: 0,
      hearers: 2,
      cells: 5,
      title: 'Raise a war cry',
      text: 'raises a war cry',
    },
    'In place of a move',
  ),
  'rousing-speech': calling(
    {
      name: 'Rousing Speech',
      takes: 'activation',
      bonus: 2,
      penalty: 1,
      hearers: 5,
      cells: 10,
      title: 'Make a rousing speech',
      text: 'makes a rousing speech',
    },
    'For a whole activation',
  ),
};

export const SPIRIT_MARKS: Traits = Object.fromEntries(
  SPIRITS.map(({ mark, name }, place) => [mark, spirit(name, place + 1)]),
);
