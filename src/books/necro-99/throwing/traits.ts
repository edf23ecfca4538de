import { statsOf } from '../../../rules/attack/hooks';
import type { Traits } from '../../../traits/trait';
import { granting, isThrown } from '../granting';

const THROW_CELLS = 10;
const RUN_UP = { cells: 4, adds: 5 };

export const TRAITS: Traits = {
  'thrown-weapons': {
    name: 'Thrown weapons',
    summary: `Nothing is thrown more than ${THROW_CELLS} cells, or ${RUN_UP.adds} more after a move of ${RUN_UP.cells}.`,
    inForce: 'throwing',
    refit: (kit) => granting(kit, (arm) => ({ traits: [isThrown(arm) && 'run-up'] })),
    reach(reach) {
      const { weapon, runUp } = reach;
      if (!isThrown(weapon)) return;
      const standing = weapon.reach === 'throw' ? THROW_CELLS : Math.min(THROW_CELLS, reach.cells);
      reach.cells = standing + (runUp >= RUN_UP.cells ? RUN_UP.adds : 0);
    },
  },
  'run-up': {
    name: 'Run-up',
    summary: `Thrown ${THROW_CELLS} cells at most, or ${RUN_UP.adds} more after moving ${RUN_UP.cells}. It rolls no more hits on anyone than its thrower’s Strength, and a near miss pins nobody.`,
    restates: ['throw'],
    shoot(shot, fighter, context) {
      if (typeof shot.weapon.hits === 'string') shot.mostHits = statsOf(context, fighter).s;
    },
  },
};
