import { combatantOf, contextOf } from '../../../battle/queries/fighters';
import { type Jump, leapTestOf, tumbleOf } from '../../../battle/queries/jumps';
import type { FighterId, Table } from '../../../battle/world';
import { counted } from '../../../content/words';
import { attackOdds, scaled, unchanged } from '../../../rules/attack/attackOdds';
import { planFall } from '../../../rules/attack/planFall';
import { chanceToMeet } from '../../../rules/tests';
import { percent } from '../../wording';
import type { CellPanel } from '../guidance';
import { reasonsOf } from './reasons';
import { strikeSheet } from './sheets';

/** What the cell panel says of a jump. */
export function jumpOdds(table: Table, id: FighterId, jump: Jump): Pick<CellPanel, 'headline' | 'verb' | 'fall'> {
  const { world } = table;
  if (jump.how === 'grapnel') return { headline: 'Grapnel', verb: 'Climb' };
  if (jump.how === 'drop') {
    const { storeys } = jump.drop;
    const fall = strikeSheet(planFall(contextOf(table), combatantOf(world, id), storeys));
    return { headline: `Jump ${counted(storeys, 'storey')}`, verb: 'Jump', fall };
  }
  const test = leapTestOf(table, id);
  const clears = chanceToMeet(test, 1);
  const tumble = tumbleOf(table, id, jump.leap);
  const words = { headline: `Leap: ${percent(clears)}`, verb: 'Leap' };
  if (tumble?.victim !== id) return words;
  const body = world.body[id];
  const endings = [...scaled(attackOdds(tumble.attack).endings, 1 - clears), unchanged([body, body], clears)];
  const fall = strikeSheet(tumble.attack, { endings });
  return { ...words, fall: { ...fall, reasons: [...reasonsOf(test, 'Leap'), ...fall.reasons] } };
}
