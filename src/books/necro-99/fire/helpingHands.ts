import { worthOf } from '../../../ai/scoring/worth';
import type { Ability, Use } from '../../../battle/abilities/ability';
import { fightersWhere, nameOf, natureOf, teamOf } from '../../../battle/queries/fighters';
import { makeRoll } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { isCertain } from '../../../rules/roll';
import { chanceToMeet, meets, throwsFor } from '../../../rules/tests';
import { onEach } from '../../aims';
import { dampen, isAlight, smotherTest, stoke } from './burning';
import { countersOn } from './counters';

const CATCHES_ON = 6;
const HELP = [{ label: 'Helping hands', value: 1 }];
/** How much of a fighter's worth a fire is likely to take. */
const FIRE_TAKES = 0.7;

const burningFriendsOf = (table: Table, id: FighterId) =>
  fightersWhere(
    table.world,
    (other) => other !== id && isAlight(table, other) && teamOf(table.world, other) === teamOf(table.world, id),
  );

const victimOf = (table: Table, { fighter, at }: Use) =>
  burningFriendsOf(table, fighter).find((id) => table.world.position[id] === at) as FighterId;

export const HELPING_HANDS: Ability = {
  takes: 'attack',
  touch: true,
  simple: true,
  quiet: true,
  aims: (table, id) => (natureOf(table.world, id).seats ? [] : onEach(table.world, burningFriendsOf(table, id))),
  words(table, use) {
    const target = victimOf(table, use);
    return { title: `Help ${nameOf(table.world, target)}`, text: 'beats at the flames on', target };
  },
  forecast: (table, use) => ({
    chances: [
      { name: 'to remove a counter', test: smotherTest(table, victimOf(table, use), HELP), dice: 1 },
      { name: 'to catch fire', value: catchChance(table, victimOf(table, use)) },
    ],
  }),
  worth(table, use) {
    const { fighter, body } = table.world;
    const victim = victimOf(table, use);
    const saved = chanceToMeet(smotherTest(table, victim, HELP), 1) / countersOn(body[victim]);
    const stake = (id: FighterId) => FIRE_TAKES * worthOf(fighter[id], body[id]);
    return saved * stake(victim) - catchChance(table, victim) * stake(use.fighter);
  },
  run(turn, use) {
    const victim = victimOf(turn, use);
    const threshold = smotherTest(turn, victim, HELP);
    const roll = { purpose: 'test', dice: 1, threshold, words: 'tries to smother them' } as const;
    const { verdict, catches } = makeRoll(turn, use.fighter, roll, (faces) => {
      const catches = faces[0] === CATCHES_ON;
      return meets(threshold, faces)
        ? { verdict: 'pass', catches, reading: { text: 'Dies down', tone: 'safe' } }
        : { verdict: 'fail', catches, reading: { text: catches ? 'Catches fire' : 'Burns on', tone: 'harm' } };
    });
    if (verdict === 'pass') dampen(turn, victim);
    else if (catches) stoke(turn, use.fighter);
  },
};

function catchChance(table: Table, victim: FighterId) {
  const threshold = smotherTest(table, victim, HELP);
  const sixes = throwsFor({ dice: 1, threshold }).find(({ faces }) => faces[0] === CATCHES_ON);
  return isCertain(threshold) ? 0 : Number(sixes?.chance);
}
