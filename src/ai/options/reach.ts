// Blows from beyond arm's length, and the price of firing out of a melee.
import { whyNotCharge } from '../../battle/commands/fighting';
import { refusalOf } from '../../battle/commands/handlers';
import { freeHitOn, opportunistsOn } from '../../battle/queries/crossfire';
import { enemiesOf } from '../../battle/queries/fighters';
import { gapBetween, longGripsOf } from '../../battle/queries/fights';
import { sightOf } from '../../battle/queries/sight';
import { supposing } from '../../battle/queries/supposing';
import type { FighterId, Table } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import { attackOdds } from '../../rules/attack/attackOdds';
import { sum } from '../../rules/dice';
import { TARGET } from '../../rules/sequence/sequence';
import type { Survey } from '../ground/survey';
import { fightGain } from '../scoring/appraisal';
import { lossOf } from '../scoring/worth';
import type { Option } from './options';

export const reachOptions = (table: Table, fighter: FighterId): Option[] =>
  longGripsOf(table, fighter).flatMap(({ held }) =>
    enemiesOf(table.world, fighter).flatMap((target) => {
      const order = { type: 'fight', fighter, target, held } as const;
      return refusalOf(table, order) ? [] : { order, score: fightGain(table, fighter, target, held, {}) };
    }),
  );

/** The best such blow after walking to a cell. */
export function reachGainsFor(table: Table, fighter: FighterId, survey: Survey): ((cell: Cell) => number) | undefined {
  const { world } = table;
  const grips = longGripsOf(table, fighter);
  if (!grips.length) return;
  const targets = enemiesOf(world, fighter).filter((target) => !whyNotCharge(world, fighter, target));
  const look = sightOf(table, fighter);
  return (cell) => {
    let gain = 0;
    for (const target of targets) {
      const gap = gapBetween(world, cell, world.position[target]) ?? 1;
      for (const { held, span } of grips)
        if (gap <= span && look(cell, world.position[target])) {
          const blow = fightGain(supposing(table, fighter, { at: cell }), fighter, target, held, {});
          gain = Math.max(gain, blow + survey.acrossGap(target, cell, blow));
        }
    }
    return gain;
  };
}

/** What its opponents' free hits would cost one who fires this weapon. */
export const openingLoss = (table: Table, shooter: FighterId, slot: number) =>
  sum(
    opportunistsOn(table, shooter, slot).map((rival) =>
      lossOf(table.world, shooter, TARGET, attackOdds(freeHitOn(table, shooter, rival)).endings),
    ),
  );
