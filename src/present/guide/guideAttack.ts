import { chargesAmong } from '../../battle/queries/movement';
import { lineBetween } from '../../battle/queries/shots';
import type { FighterId } from '../../battle/world';
import { stepsOf } from '../../board/paths';
import { COVER_WORDS, counted } from '../wording';
import { hazardsOn } from './cellReport';
import {
  type AttackPanel,
  type Badge,
  type Gesture,
  type Guidance,
  type Hover,
  type Intent,
  NO_OVERLAY,
} from './guidance';
import { bestOf, type Proposal, proposalsAgainst } from './proposals';
import { type Prospects, targetsOf } from './prospects';
import { watchedCells } from './watchZones';

function badgeFor(
  { table, fighter }: Prospects,
  enemy: FighterId,
  { action, offer }: Proposal,
  chosen: boolean,
): Badge {
  return {
    fighter: enemy,
    hurt: offer?.hurt,
    cover: action === 'shoot' ? (lineBetween(table.world, fighter, enemy)?.cover ?? 0) : 'melee',
    chosen,
  };
}

export const targetBadges = (prospects: Prospects, intent: Intent) =>
  targetsOf(prospects, intent).map(({ enemy, proposal }) => badgeFor(prospects, enemy, proposal, false));

function situationOf({ table, fighter, range }: Prospects, target: FighterId, { action, offer }: Proposal) {
  if (offer?.route) return `A charge of ${counted(offer.route.cost, 'cell')}`;
  if (offer && action !== 'shoot') return action === 'melee' ? 'In melee' : 'Down, and within reach';
  const line = lineBetween(table.world, fighter, target);
  const cells = counted(Math.round(range(target) * 10) / 10, 'cell');
  return line ? `${cells}, ${line.range} · ${COVER_WORDS[line.cover]}` : `${cells} · out of sight`;
}

/** One enemy under the sights: the hovered one, or else the one picked. */
export function guideAttack(prospects: Prospects, intent: Intent, hover: Hover, target: FighterId): Guidance {
  const { table, fighter, routes } = prospects;
  const { world } = table;
  const locked = intent.target === target;
  const approaches =
    locked && intent.action === 'melee' ? chargesAmong(world, target, routes).map(({ cell }) => cell) : [];
  const proposals =
    locked && intent.via !== undefined
      ? proposalsAgainst(table, fighter, target, routes, intent.via)
      : (prospects.proposals.get(target) ?? []);
  const ofAction = proposals.filter(({ action }) => action === intent.action);
  const picked = locked ? proposals.find(({ label }) => label === intent.variant) : undefined;
  const proposal = picked ?? bestOf(ofAction) ?? bestOf(proposals) ?? ofAction[0] ?? proposals[0];
  const { offer, refusal = '' } = proposal;
  const route = offer?.route;
  const hazards = route ? hazardsOn(table, fighter, route, true) : [];

  const panel: AttackPanel = {
    kind: 'attack',
    attacker: fighter,
    target,
    situation: situationOf(prospects, target, proposal),
    proposal,
    hazards,
    locked,
    variants: proposals.map((each) => ({
      label: each.label,
      chosen: each === proposal,
      hurt: each.offer?.hurt,
      refusal: each.refusal,
      intent: { action: each.action, target, variant: each.label, via: intent.via },
    })),
  };
  const confirm: Gesture = offer ? { order: offer.order } : { refusal };
  const click = (): Gesture => {
    if (hover.fighter === target) return locked || !offer ? confirm : { intent: { action: proposal.action, target } };
    if (hover.cell !== undefined && approaches.includes(hover.cell))
      return hover.cell === route?.cell ? confirm : { intent: { ...intent, via: hover.cell } };
    return prospects.refusals.move ? { refusal: prospects.refusals.move } : { intent: { action: 'move' } };
  };
  // The row of targets has the others' odds, and their badges would cover this one's neighbours.
  const badges = offer ? [badgeFor(prospects, target, proposal, true)] : targetBadges(prospects, intent);
  return {
    panel,
    badges,
    confirm,
    click: click(),
    overlay: {
      ...NO_OVERLAY,
      areas: [{ kind: 'risk', cells: approaches }],
      preferred: new Set(approaches),
      path: route && { cells: [world.position[fighter], ...stepsOf(route).map(({ cell }) => cell)], kind: 'risk' },
      cursor: route && { cell: route.cell, kind: 'risk' },
      hazards: hazards.map(({ cell }) => cell),
      watched:
        route &&
        stepsOf(route).flatMap(({ cell }) =>
          cell !== route.cell && watchedCells(table, fighter).has(cell) ? [cell] : [],
        ),
      aim: { shooter: offer && proposal.action === 'shoot' ? fighter : undefined, target },
    },
  };
}
