import type { CommandOf } from '../../../battle/commands/command';
import { refusalOf } from '../../../battle/commands/handlers';
import { enemiesOf, isEngaged, nameOf } from '../../../battle/queries/fighters';
import { lineBetween } from '../../../battle/queries/sight';
import type { FighterId, Table, World } from '../../../battle/world';
import { stepsOf } from '../../../board/paths';
import { counted } from '../../../content/words';
import { sum } from '../../../rules/dice';
import { COVER_WORDS } from '../../wording';
import { revealed } from '../arrival';
import { hazardsOn } from '../cellReport';
import type { Variant } from '../guidance';
import {
  type AttackPanel,
  type Badge,
  type Gesture,
  type Guidance,
  type Hover,
  type Intent,
  NO_OVERLAY,
} from '../guidance';
import { aboard, type Casualty } from '../odds/areaOdds';
import { type Sheet, takeDownChance } from '../odds/sheets';
import { pathOf } from '../pathOf';
import { bestOf, type Offer, type Proposal, proposalsAgainst } from '../proposals/proposals';
import { type Prospects, targetsOf } from '../prospects';
import { approachText } from '../routeNotes';
import { watchedAmong } from '../watchZones';
import { casualtyBadges } from './guideArea';

function badgeFor(
  { table, fighter }: Prospects,
  enemy: FighterId,
  { action, offer }: Proposal,
  chosen: boolean,
): Badge {
  return {
    fighter: enemy,
    hurt: offer?.hurt,
    cover: action === 'shoot' ? (lineBetween(table, fighter, enemy)?.cover ?? 0) : 'melee',
    chosen,
  };
}

export const targetBadges = (prospects: Prospects, intent: Intent) =>
  targetsOf(prospects, intent).map(({ enemy, proposal }) => badgeFor(prospects, enemy, proposal, false));

function situationOf({ table, fighter, range }: Prospects, target: FighterId, { action, offer }: Proposal) {
  if (offer?.route && offer.order.type === 'shoot') return approachText(table, fighter, offer.route);
  if (offer?.order.type === 'shoot' && action === 'melee') return 'Within reach';
  if (offer?.order.type === 'fight' && !isEngaged(table.world, fighter))
    return offer.route ? approachText(table, fighter, offer.route) : 'Within reach';
  if (offer?.route) return `A charge of ${counted(offer.route.cost, 'cell')}`;
  if (offer && action !== 'shoot') return action === 'melee' ? 'In melee' : 'Down, and within reach';
  const line = lineBetween(table, fighter, target);
  const cells = counted(Math.round(range(target) * 10) / 10, 'cell');
  return line
    ? `${cells}, ${line.range} · ${COVER_WORDS[line.cover]}${line.smoke ? ' · smoke' : ''}`
    : `${cells} · out of sight`;
}

/** Picking one adds it to the burst's targets, or takes it out again. */
function sharersOf(table: Table, order: CommandOf<'shoot'>, variant: string): Variant[] {
  const { fighter, target, others = [] } = order;
  return enemiesOf(table.world, fighter)
    .filter((enemy) => order.mode === 'sustained' && !refusalOf(table, { ...order, others: [enemy] }))
    .map((enemy) => {
      const chosen = others.includes(enemy);
      const next = chosen ? others.filter((other) => other !== enemy) : [...others, enemy];
      const refusal = refusalOf(table, { ...order, others: next });
      return {
        label: nameOf(table.world, enemy),
        chosen,
        refusal,
        intent: { action: 'shoot', target, variant, others: next },
      };
    });
}

/** Of the target, or of the rider that it may fall on. */
const takeDownOf = (world: World, target: FighterId, { order, casualties }: Offer, sheet: Sheet) =>
  order.type === 'shoot' && casualties
    ? sum(aboard(world, target, casualties).map(({ fates }) => takeDownChance(fates)))
    : takeDownChance(sheet.target);

/** A shot falls on a mount or its rider, never both, so the two have one badge. */
const marksOf = (world: World, order: Offer['order'], casualties: readonly Casualty[]) =>
  order.type === 'shoot'
    ? casualties
        .filter(({ fighter }) => world.carrier[fighter] === null)
        .map((mark) => ({ ...mark, hurt: sum(aboard(world, mark.fighter, casualties).map(({ hurt }) => hurt)) }))
    : casualties;

/** One enemy under the sights: the hovered one, or else the one picked. */
export function guideAttack(prospects: Prospects, intent: Intent, hover: Hover, target: FighterId): Guidance {
  const { table, fighter, routes } = prospects;
  const { world } = table;
  const locked = intent.target === target;
  const proposals =
    locked && (intent.via !== undefined || intent.others)
      ? proposalsAgainst(table, fighter, target, routes, intent)
      : (prospects.proposals.get(target) ?? []);
  const ofAction = proposals.filter(({ action }) => action === intent.action);
  const picked = locked ? proposals.find(({ label }) => label === intent.variant) : undefined;
  const proposal = picked ?? bestOf(ofAction) ?? bestOf(proposals) ?? ofAction[0] ?? proposals[0];
  const { offer, refusal = '' } = proposal;
  const route = offer?.route;
  const approaches = (locked && offer?.approaches) || [];
  const charging = offer?.order.type === 'charge';
  // A charger shows itself before it sets off.
  const hazards = route ? hazardsOn(charging ? revealed(table, fighter) : table, fighter, route, charging) : [];

  const panel: AttackPanel = {
    kind: 'attack',
    attacker: fighter,
    target,
    situation: situationOf(prospects, target, proposal),
    proposal,
    sharers: locked && offer?.order.type === 'shoot' ? sharersOf(table, offer.order, proposal.label) : [],
    hazards,
    locked,
    variants: proposals.map((each) => ({
      label: each.label,
      chosen: each === proposal,
      hurt: each.offer?.hurt,
      effect: each.offer?.sheet?.effect,
      takeDown:
        each.offer?.sheet && !each.offer.sheet.effect
          ? takeDownOf(world, target, each.offer, each.offer.sheet)
          : undefined,
      group: each.group,
      advised: each === bestOf(proposals.filter(({ group }) => group === each.group)),
      refusal: each.refusal,
      intent: { action: each.action, target, variant: each.label, via: intent.via, others: intent.others },
    })),
  };
  const confirm: Gesture = offer ? { order: offer.order, ...(route && !charging && { by: route.cell }) } : { refusal };
  const click = (): Gesture => {
    if (hover.fighter === target) return locked || !offer ? confirm : { intent: { action: proposal.action, target } };
    if (hover.cell !== undefined && approaches.includes(hover.cell))
      return hover.cell === route?.cell ? confirm : { intent: { ...intent, via: hover.cell } };
    return prospects.refusals.move ? { refusal: prospects.refusals.move } : { intent: { action: 'move' } };
  };
  // The row of targets has the others' odds, and their badges would cover this one's neighbours.
  const single = offer ? [badgeFor(prospects, target, proposal, true)] : targetBadges(prospects, intent);
  const badges = offer?.casualties ? casualtyBadges(marksOf(world, offer.order, offer.casualties), target) : single;
  return {
    panel,
    badges,
    confirm,
    click: click(),
    overlay: {
      ...NO_OVERLAY,
      areas: [
        { kind: 'risk', cells: approaches },
        { kind: 'template', cells: offer?.cells ?? [] },
      ],
      preferred: new Set(approaches),
      path: route && pathOf(world, fighter, route, 'risk'),
      breaks: offer?.breaks,
      cursor: route && { cell: route.cell, kind: 'risk' },
      hazards: hazards.map(({ cell }) => cell),
      watched:
        route &&
        watchedAmong(
          table,
          fighter,
          stepsOf(route).flatMap(({ cell }) => (cell === route.cell ? [] : cell)),
        ),
      aim: { shooter: offer && proposal.action === 'shoot' ? fighter : undefined, target },
    },
  };
}
