// Every attack that the active fighter could declare on one enemy, allowed or not.
import { appraiseCharge, bestReply } from '../../ai/appraisal';
import { best } from '../../ai/best';
import { gainOf, worthOf } from '../../ai/worth';
import { whyNotCharge } from '../../battle/commands/fighting';
import { type Order, refusalOf } from '../../battle/commands/handlers';
import type { Grip } from '../../battle/grips';
import { combatantOf, isEngaged, isStanding, nameOf } from '../../battle/queries/fighters';
import { chargeEndings, fightBetween, meleeGripsOf } from '../../battle/queries/fights';
import { chargesAmong } from '../../battle/queries/movement';
import { gunsOf, shotAt, shotSituation } from '../../battle/queries/shots';
import { supposing } from '../../battle/queries/supposing';
import type { FighterId, Gun, Table, World } from '../../battle/world';
import type { Route } from '../../board/paths';
import type { Cell } from '../../board/terrain';
import { attackOdds } from '../../rules/attack/attackOdds';
import { meleeSlots } from '../../rules/attack/planFight';
import { fireModesOf } from '../../rules/attack/planShot';
import type { Attack } from '../../rules/steps/attack';
import { modeName } from '../wording';
import { fightSheet, hurtChance, type Sheet, strikeSheet } from './sheets';

export type AttackAction = 'shoot' | 'melee' | 'finish';

export interface Offer {
  order: Order;
  /** The chance that the target is hurt at all. */
  hurt: number;
  /** What the attack is worth, for choosing the default. */
  score: number;
  sheet?: Sheet;
  route?: Route;
  note?: string;
}

export interface Proposal {
  action: AttackAction;
  /** Tells it from the others against the same target. */
  label: string;
  /** One of these two is set. */
  offer?: Offer;
  refusal?: string;
}

export function gunLabel(world: World, id: FighterId, { slot, mode }: Gun) {
  const weapon = world.fighter[id].weapons[slot];
  return fireModesOf(weapon).length > 1 ? `${weapon.name}, ${modeName(weapon, mode).toLowerCase()}` : weapon.name;
}

function offerOf(world: World, order: Order & { target: FighterId }, attack: Attack): Offer {
  const sheet = attack.fight ? fightSheet(attack) : strikeSheet(attack);
  return {
    order,
    sheet,
    hurt: hurtChance(sheet.target),
    score: gainOf(world, [order.fighter, order.target], attackOdds(attack).endings),
  };
}

function shotProposals(table: Table, fighter: FighterId, target: FighterId): Proposal[] {
  const { world } = table;
  const guns = gunsOf(world, fighter);
  if (!guns.length)
    return [{ action: 'shoot', label: 'Shoot', refusal: `${nameOf(world, fighter)} has no loaded gun.` }];
  return guns.map((gun) => {
    const order: Order = { type: 'shoot', fighter, target, ...gun };
    const proposal = {
      action: 'shoot',
      label: gunLabel(world, fighter, gun),
      refusal: refusalOf(table, order),
    } as const;
    if (proposal.refusal) return proposal;
    return {
      ...proposal,
      offer: offerOf(world, order, shotAt(table, fighter, target, shotSituation(world, fighter, target, gun))),
    };
  });
}

export function gripLabel(world: World, id: FighterId, held: Grip) {
  const slots = meleeSlots({ ...combatantOf(world, id), held });
  return slots.map((slot) => world.fighter[id].weapons[slot].name.toLowerCase()).join(' + ') || 'bare hands';
}

function fightProposals(table: Table, fighter: FighterId, target: FighterId): Proposal[] {
  return meleeGripsOf(table.world, fighter).map((held) => {
    const order: Order = { type: 'fight', fighter, target, held };
    const proposal = {
      action: 'melee',
      label: `Fight: ${gripLabel(table.world, fighter, held)}`,
      refusal: refusalOf(table, order),
    } as const;
    if (proposal.refusal) return proposal;
    return {
      ...proposal,
      offer: offerOf(table.world, order, fightBetween(supposing(table, fighter, { held }), fighter, target, {})),
    };
  });
}

/** `via` is the cell that the player wants to end in; otherwise the best is taken. */
function chargeProposals(
  table: Table,
  fighter: FighterId,
  target: FighterId,
  routes: readonly Route[],
  via?: Cell,
): Proposal[] {
  const { world } = table;
  const approaches = chargesAmong(world, target, routes);
  const refusal =
    whyNotCharge(world, fighter, target) ??
    (approaches.length ? undefined : `${nameOf(world, target)} is out of charging reach.`);
  if (refusal) return [{ action: 'melee', label: 'Charge', refusal }];
  const route =
    approaches.find(({ cell }) => cell === via) ??
    best(approaches.map((approach) => appraiseCharge(table, fighter, target, approach)))?.route ??
    approaches[0];
  return meleeGripsOf(world, fighter).map((held) => {
    const arrived = supposing(table, fighter, { at: route.cell, held });
    const { choice, score } = bestReply(arrived, fighter, target);
    const attack = fightBetween(arrived, fighter, target, { charging: true, firedOverwatch: choice !== null });
    const sheet = fightSheet(attack, chargeEndings(arrived, fighter, target, choice));
    const note =
      choice === null
        ? undefined
        : `The outcomes include overwatch from the ${world.fighter[target].weapons[choice].name.toLowerCase()}, the best reply.`;
    const order: Order = { type: 'charge', fighter, target, to: route.cell, held };
    return {
      action: 'melee',
      label: `Charge: ${gripLabel(world, fighter, held)}`,
      offer: { order, sheet, route, note, hurt: hurtChance(sheet.target), score: -score },
    };
  });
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
  via?: Cell,
): Proposal[] {
  const shots = shotProposals(table, fighter, target);
  if (!isStanding(table.world, target)) return [...shots, finishProposal(table, fighter, target)];
  return [
    ...shots,
    ...(isEngaged(table.world, fighter)
      ? fightProposals(table, fighter, target)
      : chargeProposals(table, fighter, target, routes, via)),
  ];
}

export const bestOf = (proposals: readonly Proposal[]) =>
  best(proposals.map((proposal) => proposal.offer && { proposal, score: proposal.offer.score }))?.proposal;
