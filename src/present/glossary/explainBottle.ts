import { isOnBoard, isStanding, membersOf, nameOf } from '../../battle/queries/fighters';
import type { Table } from '../../battle/world';
import { counted } from '../../content/words';
import { moraleOf } from '../status';
import { percent } from '../wording';
import type { Explanation } from './terms';

/** The bottle test as it stands for one side, under the house rules in force. */
export function explainBottle(table: Table, side: number, morale = moraleOf(table, side)): Explanation {
  const { world } = table;
  const { name, retreated } = world.sides[side];
  const { size, lost, testsAt, due, untilTest, holds, taker } = morale;
  const title = `Bottle test: ${name}`;
  if (!testsAt)
    return {
      title: name,
      text: `This side takes no bottle tests, and fights to the last. It has lost ${lost} of ${size}.`,
    };
  const when = world.terms.houseRules.standAndFight ? 'each round in which it loses someone' : 'every round';
  const rule = `Once ${testsAt} of its ${size} are Out of Action or have fled, the gang tests at the end of ${when}. If it fails, it runs and is beaten.`;
  if (retreated || lost === size) return { title, text: `${rule}\nThis gang has left the battle.` };

  const down = membersOf(world, side).filter((id) => isOnBoard(world, id) && !isStanding(world, id)).length;
  const outlook = due
    ? 'A test is due at the end of this round.'
    : `${counted(untilTest, 'more loss', 'more losses')} will bring a test.`;
  return {
    title,
    text: [
      rule,
      `Lost so far: ${lost}${down ? `, with ${down} Down who may follow` : ''}. ${outlook}`,
      taker
        ? `It holds ${percent(holds)} of the time: ${taker.test.need} or less on two dice, for ${nameOf(world, taker.by)}'s Leadership.`
        : 'With nobody standing, it fails without a roll.',
    ].join('\n'),
  };
}
