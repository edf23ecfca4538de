// Toxic (X): a test at the end of each round, one step easier after each failure.
import { bears, fightersWhere, isOnBoard, mishapTo, testFor } from '../../../battle/queries/fighters';
import { changeBody } from '../../../battle/systems/harm';
import { suffer } from '../../../battle/systems/resolve';
import { passesTest, type Turn } from '../../../battle/turn';
import { plainStrike } from '../../../rules/attack/planStrike';
import type { Traits } from '../../../traits/trait';
import { withQuality } from '../../refitting';
import { atLevel, levelOf } from './levels';

/** Its level is one more than its rating, so that Toxic 0 has one test left. */
export const TOXIN = 'malice-toxin';
const STRENGTH = 3;

const penaltyOf = (rating: number) => (rating >= 3 ? 2 : Math.min(1, rating));

export function workToxins(turn: Turn) {
  const { world } = turn;

  for (const id of fightersWhere(world, (each) => isOnBoard(world, each) && bears(world, each, TOXIN))) {
    const rating = levelOf(world.body[id], TOXIN) - 1;
    const cause = `Toxic ${rating}`;
    const modifiers = rating ? [{ label: cause, value: -penaltyOf(rating) }] : [];
    const threshold = testFor(turn, id, 't', 'toxin', modifiers);
    const passed = passesTest(turn, id, { purpose: 'trial', dice: 1, cause, threshold });
    changeBody(turn, id, atLevel(world.body[id], TOXIN, passed ? 0 : rating));
    if (passed) continue;
    const hit = { ...plainStrike('mishap', 'The toxin', STRENGTH), unsaved: true } as const;
    suffer(turn, id, mishapTo(turn, id, hit), id, {
      lingering: { marks: [TOXIN], how: 'drugged' },
    });
  }
}

export const TOXINS: Traits = {
  [TOXIN]: {
    name: 'Toxin in the blood',
    summary: `At the end of each round it tests Toughness to throw it off: at −2 against Toxic 3 or more, and −1 against Toxic 1 or 2. A failure is a Strength ${STRENGTH} hit with no save, and lowers the rating by 1, so ×6 is Toxic 5.`,
    gained: 'has a toxin in the blood',
    shed: 'is rid of the toxin',
  },
  'malice-toxins': {
    name: 'Toxins that linger',
    summary: 'Whoever a poisoned weapon hurts suffers Toxic 1, and whoever a needle weapon hurts suffers Toxic 5.',
    inForce: 'toxins',
    refit: (kit) =>
      withQuality(
        withQuality(kit, 'malice-toxic', ({ traits }) => traits.includes('toxic')),
        'malice-toxic-5',
        ({ traits }) => traits.includes('needle'),
      ),
  },
};
