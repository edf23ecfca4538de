// The ways to follow an order to attack. What it leaves open is chosen as the HUD would choose it.

import { best } from '../../ai/best';
import { brawlGain, shotGain } from '../../ai/scoring/appraisal';
import { type Order, refusalOf } from '../../battle/commands/handlers';
import { activationOf, whyNotAct, whyNotFree } from '../../battle/commands/limits';
import { engagedWith, inContact, isEngaged, isStanding, nameOf } from '../../battle/queries/fighters';
import { armAt, gunsOf, reacts, templatesOf } from '../../battle/queries/guns';
import { allowanceOf, routesOf } from '../../battle/queries/movement';
import { spraysOf } from '../../battle/queries/sprays';
import type { FighterId, Gun, Table } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { cellsInContact } from '../../board/contact';
import type { Cell } from '../../board/terrain';
import { listed } from '../../content/words';
import { gunLabel } from '../../present/guide/attackLabels';
import { chargeProposals, fightProposals, reachProposals } from '../../present/guide/proposals/meleeProposals';
import { bestOf, type Offer, type Proposal } from '../../present/guide/proposals/proposals';
import { shotProposals } from '../../present/guide/proposals/shotProposals';
import type { Deed } from '../order';
import { type Act, imagine, type Ways } from './act';
import { moveAlong, movesOpen } from './moves';
import { targetsOf } from './targets';

const actorAt = ({ world }: Table) => activationOf(world).fighter;

/** Nothing is thrown unless the order says so. */
function allows(table: Table, { verb, slots, mode }: Deed, gun: Gun) {
  const thrown = armAt(table.world, actorAt(table), gun.slot).reach !== null;
  return (!mode || gun.mode === mode) && (slots ? slots.includes(gun.slot) : thrown === (verb === 'throw'));
}

const unarmed = (table: Table, { verb, slots, mode }: Deed) =>
  `${nameOf(table.world, actorAt(table))} has ${
    slots || mode ? 'no loaded weapon that fires that way' : verb === 'throw' ? 'nothing to throw' : 'no loaded gun'
  }.`;

function shotsAt(table: Table, deed: Deed, target: FighterId) {
  const fighter = actorAt(table);
  const wanted = deed.others?.length ? { ...deed, mode: 'sustained' as const } : deed;
  const guns = [
    ...gunsOf(table.world, fighter),
    ...(deed.mode ? spraysOf(table.world, fighter) : []),
    ...templatesOf(table.world, fighter).map((slot): Gun => ({ slot, mode: 'single' })),
  ];
  const labels = guns.filter((gun) => allows(table, wanted, gun)).map((gun) => gunLabel(table.world, fighter, gun));
  const proposals = shotProposals(table, fighter, target, deed.others).filter(({ label }) => labels.includes(label));
  const unshared = ({ offer }: Proposal) =>
    deed.others?.length && offer && refusalOf(table, { ...offer.order, others: deed.others } as Order);
  return proposals.map((proposal): Proposal => {
    const refusal = unshared(proposal);
    return refusal ? { ...proposal, offer: undefined, refusal } : proposal;
  });
}

function blowsAt(table: Table, { verb, slots, cell }: Deed, target: FighterId) {
  const { world } = table;
  const fighter = actorAt(table);
  const routes = routesOf(world, fighter, allowanceOf(world, activationOf(world)).most);
  const proposals = isEngaged(world, fighter)
    ? fightProposals(table, fighter, target)
    : [
        ...chargeProposals(table, fighter, target, routes, cell),
        // Only from where it stands, since an order's walk is its own step.
        ...(verb === 'charge' ? [] : reachProposals(table, fighter, target, [])),
      ];
  const hosts = slots?.map((slot) => armAt(world, fighter, slot).host) ?? [];
  const held = ({ offer }: Proposal) =>
    offer && 'held' in offer.order ? offer.order.held.filter((slot) => hosts.includes(slot)).length : 0;
  const most = Math.max(...proposals.map(held));
  return proposals.filter((proposal) => held(proposal) === most);
}

function proposalsFor(table: Table, deed: Deed, target: FighterId): Proposal[] {
  const { world } = table;
  const fighter = actorAt(table);
  if (deed.verb === 'shoot' || deed.verb === 'throw') return shotsAt(table, deed, target);
  const blades = deed.slots?.every((slot) => armAt(world, fighter, slot).kind === 'melee');
  if (deed.verb === 'charge' || blades || isEngaged(world, fighter)) return blowsAt(table, deed, target);
  const worthCharging = !deed.slots && isStanding(world, target) && brawlGain(table, fighter, target) > 0;
  const shots = shotsAt(table, deed, target);
  return worthCharging || !shots.length ? [...shots, ...blowsAt(table, deed, target)] : shots;
}

function actOf({ world }: Table, { label }: Proposal, { order, hurt, route }: Offer, target: FighterId): Act {
  const names = listed([target, ...((order.type === 'shoot' && order.others) || [])].map((id) => nameOf(world, id)));
  const [, deed = 'Shoot', means = label] = /^(Charge|Fight|Reach): (.*)/.exec(label) ?? [];
  const thrown =
    (order.type === 'shoot' || order.type === 'shootAt') && armAt(world, order.fighter, order.slot).reach !== null;
  return { order, hurt, route, text: `${thrown ? 'Throw at' : deed} ${names} (${means.toLowerCase()})` };
}

/** A template that names its cell, or smoke or a charge, which are never aimed at a fighter. */
function atCell(table: Table, deed: Deed, at: Cell): Ways | undefined {
  const { world } = table;
  const fighter = actorAt(table);
  const orders = templatesOf(world, fighter)
    .filter((slot) => allows(table, deed, { slot, mode: 'single' }))
    .map((slot) => ({ type: 'shootAt', fighter, slot, at }) as const);
  const order = orders.find((each) => !refusalOf(table, each));
  if (!order) return orders.length ? refusalOf(table, orders[0]) : undefined;
  const { name, fuse, reach } = armAt(world, fighter, order.slot);
  const verb = fuse ? 'Place' : reach === null ? 'Fire' : 'Throw';
  return [[{ order, text: `${verb} the ${name.toLowerCase()} at ${cellName(world.terrain, at)}` }]];
}

export function waysToAttack(table: Table, deed: Deed): Ways {
  const { world } = table;
  const fighter = actorAt(table);
  const fires = deed.verb === 'shoot' || deed.verb === 'throw';
  const unable = whyNotAct(world, fighter) ?? (fires && !world.terms.rules ? whyNotFree(world, fighter) : undefined);
  if (unable) return unable;
  const aimed = fires && deed.cell !== undefined && deed.target === undefined && atCell(table, deed, deed.cell);
  if (aimed) return aimed;
  const named = typeof deed.target === 'number' || (deed.cell !== undefined && !deed.target);
  const targets = !named && isEngaged(world, fighter) ? engagedWith(world, fighter) : targetsOf(world, fighter, deed);
  if (typeof targets === 'string') return targets;
  const found: { act: Act; score: number }[] = [];
  let refusal: string | undefined;
  for (const target of targets) {
    const proposals = proposalsFor(table, deed, target);
    const chosen = bestOf(proposals);
    refusal ??= proposals[0]?.refusal;
    if (!chosen?.offer || (!named && chosen.offer.score <= 0 && chosen.offer.casualties)) continue;
    found.push({ act: actOf(table, chosen, chosen.offer, target), score: chosen.offer.score });
    if (deed.target === 'nearest') break;
  }
  const chosen = best(found);
  if (chosen) return [[chosen.act]];
  if (!refusal && fires) return (named && atCell(table, deed, world.position[targets[0]])) || unarmed(table, deed);
  return targets.length > 1
    ? `No enemy can be ${fires ? 'hit' : 'reached'}. ${refusal ?? ''}`.trim()
    : (refusal ?? unarmed(table, deed));
}

/** Finishing and treating, with the walk that each may need. */
export function waysToStoop(table: Table, deed: Deed): Ways {
  const { world } = table;
  const fighter = actorAt(table);
  const targets = targetsOf(world, fighter, deed);
  if (typeof targets === 'string') return targets;
  const [type, verb] = deed.verb === 'treat' ? (['treat', 'Treat'] as const) : (['finishOff', 'Finish off'] as const);
  const walks = movesOpen(table, 'walk').sort((a, b) => a.cost - b.cost);
  const ways = targets.flatMap((target) => {
    const act = { order: { type, fighter, target }, text: `${verb} ${nameOf(world, target)}` };
    if (inContact(world, fighter, target)) return refusalOf(table, act.order) ? [] : [[act]];
    const route = walks.find(({ cell }) => cellsInContact(world.terrain, world.position[target]).includes(cell));
    const walk = route && moveAlong(table, route);
    const there = walk && imagine(table, walk);
    return there?.world.activation && !refusalOf(there, act.order) ? [[walk as Act, act]] : [];
  });
  return ways.length ? ways : (refusalOf(table, { type, fighter, target: targets[0] }) as string);
}

/** With the gun that would do most to the nearest enemy. */
export function waysToWatch(table: Table, deed: Deed): Ways {
  const { world } = table;
  const fighter = actorAt(table);
  const orders = gunsOf(world, fighter)
    .filter((gun) => allows(table, deed, gun) && reacts(armAt(world, fighter, gun.slot)))
    .map((gun) => ({ type: 'watch', fighter, ...gun }) as const);
  const [nearest] = targetsOf(world, fighter, { verb: 'watch' });
  const ambush = {
    range: 'long',
    cover: 0,
    smoke: false,
    reaction: 'watch',
    moved: false,
    ran: false,
    hiding: false,
    drop: undefined,
  } as const;
  const chosen = best(
    orders
      .filter((order) => !refusalOf(table, order))
      .map((order) => {
        const { slot, mode } = order;
        return {
          order,
          score: typeof nearest === 'number' ? shotGain(table, fighter, nearest, { ...ambush, slot, mode }) : 0,
        };
      }),
  );
  if (!chosen) return orders.length ? (refusalOf(table, orders[0]) as string) : unarmed(table, deed);
  return [[{ order: chosen.order, text: `Stand watch (${gunLabel(world, fighter, chosen.order).toLowerCase()})` }]];
}
