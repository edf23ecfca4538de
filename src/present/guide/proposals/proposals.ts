// Every attack that the active fighter could declare on one enemy, allowed or not.

import { best } from '../../../ai/best';
import { gainOf, worthOf } from '../../../ai/scoring/worth';
import { type Order, refusalOf } from '../../../battle/commands/handlers';
import { isEngaged, isStanding, isVehicle, natureOf } from '../../../battle/queries/fighters';
import type { FighterId, Table, World } from '../../../battle/world';
import type { Route } from '../../../board/paths';
import type { Cell } from '../../../board/terrain';
import { attackOdds } from '../../../rules/attack/attackOdds';
import type { Attack } from '../../../rules/steps/attack';
import type { Fallout } from '../attackNotes';
import type { Intent } from '../guidance';
import type { Casualty } from '../odds/areaOdds';
import { fightSheet, type Sheet, strikeSheet } from '../odds/sheets';
import { chargeProposals, fightProposals, reachProposals } from './meleeProposals';
import { shotProposals } from './shotProposals';
import { touchProposals } from './touchProposals';

export type AttackAction = 'shoot' | 'melee' | 'finish';

export interface Offer extends Partial<Fallout> {
  order: Order;
  /** The chance that the target is hurt at all. */
  hurt: number;
  /** What the attack is worth, for choosing the default. */
  score: number;
  sheet?: Sheet;
  /** A charge's own, or a move to be made before the order. */
  route?: Route;
  /** The cells that the route could end in. */
  approaches?: readonly Cell[];
  /** For the button, if the order's type does not give it. */
  verb?: string;
  note?: string;
  /** It uses something up or may blow up, so it is the default only when there is nothing else. */
  costly?: boolean;
  /** Everyone at risk from a template or a shared burst, and the cells under the template. */
  casualties?: Casualty[];
  cells?: readonly Cell[];
}

export interface Proposal {
  action: AttackAction;
  /** Tells it from the others against the same target. */
  label: string;
  /** The weapon, or kind of attack, that it is listed under. */
  group?: string;
  /** One of these two is set. */
  offer?: Offer;
  refusal?: string;
}

export function offerOf(world: World, order: Order & { target: FighterId }, attack: Attack): Offer {
  const sheet = attack.fight ? fightSheet(attack) : strikeSheet(attack);
  return {
    order,
    sheet,
    hurt: sheet.hurt,
    score: gainOf(world, [order.fighter, order.target], attackOdds(attack).endings),
  };
}

function finishProposal(table: Table, fighter: FighterId, target: FighterId): Proposal {
  const order: Order = { type: 'finishOff', fighter, target };
  const refusal = refusalOf(table, order);
  const score = worthOf(table.world.fighter[target], table.world.body[target]);
  return {
    action: 'finish',
    label: 'Finish off',
    refusal,
    offer: refusal ? undefined : { order, hurt: 1, score, note: 'Takes them Out of Action, with no roll.' },
  };
}

export function proposalsAgainst(
  table: Table,
  fighter: FighterId,
  target: FighterId,
  routes: readonly Route[],
  { via, others }: Pick<Intent, 'via' | 'others'> = {},
): Proposal[] {
  const touches = touchProposals(table, fighter, target, routes, via);
  const shots = [...touches, ...shotProposals(table, fighter, target, others)];
  if (isVehicle(table.world, fighter) || natureOf(table.world, fighter).elusive) return shots;
  if (!isStanding(table.world, target)) return [...shots, finishProposal(table, fighter, target)];
  return [
    ...shots,
    ...(isEngaged(table.world, fighter)
      ? fightProposals(table, fighter, target)
      : [chargeProposals, reachProposals].flatMap((list) => list(table, fighter, target, routes, via))),
  ];
}

export function bestOf(proposals: readonly Proposal[]) {
  const scored = proposals.flatMap((proposal) => (proposal.offer ? { proposal, ...proposal.offer } : []));
  return (best(scored.filter(({ costly, score }) => !costly && score > 0)) ?? best(scored))?.proposal;
}
