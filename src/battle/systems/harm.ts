import type { Body } from '../../rules/body';
import { isLost, marked, spending, unmarked } from '../../rules/body';
import type { BattleHooks } from '../hooks';
import type { Turn } from '../turn';
import type { FighterId } from '../world';

export function endWatch({ world, emit }: Turn, fighter: FighterId) {
  if (world.watch[fighter]) emit({ type: 'watchEnded', fighter });
}

type Lapse = NonNullable<BattleHooks['lapses']>[number];

const lasting = ({ ruleset }: Turn, { marks }: Body, when: Lapse) =>
  marks.filter((mark) => !ruleset.traits[mark].lapses?.includes(when));

export function wearOff(turn: Turn, fighter: FighterId, when: Lapse) {
  const body = turn.world.body[fighter];
  const marks = lasting(turn, body, when);
  if (marks.length < body.marks.length) changeBody(turn, fighter, { ...body, marks });
}

/** A fighter who is lost stays on the board until `clearAway`, so that the rest of an attack can be shown. */
export function changeBody(turn: Turn, fighter: FighterId, body: Body) {
  const { world } = turn;
  const felled = world.body[fighter].state === 'standing' && body.state !== 'standing';
  turn.emit({
    type: 'bodyChanged',
    fighter,
    body: body.state === 'standing' || !body.marks.length ? body : { ...body, marks: lasting(turn, body, 'felled') },
    casualties: world.sides[world.side[fighter]].casualties + Number(felled),
  });
  if (felled) endWatch(turn, fighter);
}

export const giveMark = (turn: Turn, fighter: FighterId, mark: string) =>
  changeBody(turn, fighter, marked(turn.world.body[fighter], mark));

export const shedMark = (turn: Turn, fighter: FighterId, mark: string) =>
  changeBody(turn, fighter, unmarked(turn.world.body[fighter], mark));

export const noteSpent = (turn: Turn, fighter: FighterId, key: string) =>
  changeBody(turn, fighter, spending(turn.world.body[fighter], key));

export function clearAway({ world, emit }: Turn, fighter: FighterId) {
  const body = world.body[fighter];
  if (isLost(body)) emit({ type: 'left', fighter, how: body.state === 'out' ? 'out' : 'fled' });
}

export function settleBody(turn: Turn, fighter: FighterId, body: Body) {
  changeBody(turn, fighter, body);
  clearAway(turn, fighter);
}
