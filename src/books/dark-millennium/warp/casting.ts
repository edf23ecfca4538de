// What every power has in common: the psychic test, the duel and the perils.

import type { Ability, Forecast } from '../../../battle/abilities/ability';
import type { Refusal } from '../../../battle/commands/command';
import { isStanding, nameOf, teamOf } from '../../../battle/queries/fighters';
import { makeRoll, passesTest, type Turn } from '../../../battle/turn';
import type { FighterId, Table } from '../../../battle/world';
import { sum } from '../../../rules/dice';
import { chanceToMeet, meets } from '../../../rules/tests';
import { onSelf } from '../../aims';
import { besideRift, facePerils, PERIL_CHANCE, PERILOUS_TOTALS, RIFT_REACH, riskOf } from './perils';
import { chanceToCast, duelOf, willTestOf } from './psykers';

/** Each part is as it would be if the power were sure to work. */
export interface Power {
  check(table: Table, psyker: FighterId): Refusal;
  forecast(table: Table, psyker: FighterId): Omit<Forecast, 'chances'>;
  worth(table: Table, psyker: FighterId): number;
  run(turn: Turn, psyker: FighterId): void;
}

function isDispelled(turn: Turn, psyker: FighterId, cause: string) {
  const duel = duelOf(turn, psyker);
  if (!duel) return false;
  const { rival, threshold } = duel;
  const roll = { purpose: 'test', dice: 1, threshold, cause: 'Dispel', words: `tries to dispel ${cause}` } as const;
  const wins = passesTest(turn, rival, roll, {
    pass: { text: 'Dispelled', tone: 'safe' },
    fail: { text: 'Overpowered', tone: 'dull' },
  });
  if (wins)
    turn.emit({
      type: 'befell',
      fighter: rival,
      trait: 'psychic-duel',
      text: 'wins a duel of wills with',
      target: psyker,
    });
  return wins;
}

function cast(turn: Turn, psyker: FighterId, name: string, power: Power) {
  const threshold = willTestOf(turn.world, psyker);
  const roll = { purpose: 'test', dice: 2, threshold, cause: name, words: 'makes a psychic test' } as const;
  const { verdict, total } = makeRoll(turn, psyker, roll, (faces) => ({
    total: sum(faces),
    ...(meets(threshold, faces)
      ? ({ verdict: 'pass', reading: { text: 'The warp answers', tone: 'safe' } } as const)
      : ({ verdict: 'fail', reading: { text: 'Fizzles', tone: 'dull' } } as const)),
  }));
  if (verdict === 'pass' && !isDispelled(turn, psyker, name)) power.run(turn, psyker);
  if (PERILOUS_TOTALS.includes(total) && isStanding(turn.world, psyker)) facePerils(turn, psyker);
}

function forecastOf(table: Table, psyker: FighterId, power: Power): Forecast {
  const { world } = table;
  const [chance, duel] = [chanceToCast(table, psyker), duelOf(table, psyker)];
  const { harm, cells, notes = [] } = power.forecast(table, psyker);
  const friends = besideRift(world, psyker).filter((id) => teamOf(world, id) === teamOf(world, psyker));
  const test = { test: willTestOf(world, psyker), dice: 2 };
  return {
    chances: [
      ...(duel
        ? [
            { name: 'to work', value: chance },
            { name: 'to cast', ...test },
            {
              name: `that ${nameOf(world, duel.rival)} dispels, on ${duel.threshold.need}+`,
              value: chanceToMeet(duel.threshold, 1),
            },
          ]
        : [{ name: 'to work', ...test }]),
      { name: 'of perils', value: PERIL_CHANCE },
      { name: 'to be lost to them', value: riskOf(table, psyker).lost },
    ],
    harm: harm?.map((hit) => ({ ...hit, chance: hit.chance * chance })),
    cells,
    notes: friends.length ? [...notes, `A rift would reach friends within ${RIFT_REACH} cells.`] : notes,
  };
}

export const casting = (name: string, power: Power): Ability => ({
  takes: 'attack',
  aims: onSelf,
  check: (table, { fighter }) => power.check(table, fighter),
  words: () => ({ title: name, text: `calls on the warp for ${name}` }),
  forecast: (table, { fighter }) => forecastOf(table, fighter, power),
  worth: (table, { fighter }) =>
    chanceToCast(table, fighter) * power.worth(table, fighter) - riskOf(table, fighter).cost,
  run: (turn, { fighter }) => cast(turn, fighter, name, power),
});
