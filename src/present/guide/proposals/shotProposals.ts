import { burstGain } from '../../../ai/options/bursts';
import { sprayGain } from '../../../ai/options/sprays';
import { priceOfUsing } from '../../../ai/scoring/worth';
import type { CommandOf } from '../../../battle/commands/command';
import { refusalOf } from '../../../battle/commands/handlers';
import { whyNotReach } from '../../../battle/commands/shooting';
import { isOutburst, victimsOf } from '../../../battle/queries/bursts';
import { combatantOf, contextOf, nameOf, traitsOf } from '../../../battle/queries/fighters';
import { armAt, gunsOf, isTouch, templatesOf } from '../../../battle/queries/guns';
import { shotSituation } from '../../../battle/queries/shots';
import { sprayedBy, spraysOf } from '../../../battle/queries/sprays';
import type { FighterId, Table } from '../../../battle/world';
import { planAmmo } from '../../../rules/attack/planAmmo';
import { gunLabel } from '../attackLabels';
import { burstFallout, shotFallout } from '../attackNotes';
import { burstOdds, riddenOdds, sharedOdds } from '../odds/areaOdds';
import { struckBy } from '../odds/struck';
import type { Offer, Proposal } from './proposals';
import { offerOf } from './proposals';

export function shotOffer(table: Table, order: CommandOf<'shoot'>, others: readonly FighterId[] = []): Offer {
  const { world } = table;
  const { fighter, target, slot } = order;
  const struck = struckBy(table, fighter, target, shotSituation(table, fighter, target, order));
  const whole = {
    ...offerOf(world, order, struck[0].attack),
    ...(struck.length > 1 && riddenOdds(world, fighter, struck)),
    ...shotFallout(table, order),
  };
  if (order.mode === 'spray') {
    const sprayed = sprayedBy(table, fighter, target, slot);
    const cells = sprayed.map((id) => world.position[id]);
    return { ...whole, ...sharedOdds(table, fighter, sprayed, order), cells, score: sprayGain(table, order) };
  }
  const shared = { ...order, others };
  if (!others.length || refusalOf(table, shared))
    return { ...whole, score: whole.score - priceOfUsing(armAt(world, fighter, slot)) };
  const odds = sharedOdds(table, fighter, [target, ...others], order);
  return { ...whole, ...odds, order: shared };
}

function burstProposal(table: Table, fighter: FighterId, target: FighterId, slot: number): Proposal {
  const { world } = table;
  const order = {
    type: 'shootAt',
    fighter,
    slot,
    at: world.position[isOutburst(world, { fighter, slot }) ? fighter : target],
  } as const;
  const label = gunLabel(world, fighter, { slot, mode: 'single' });
  const missed = () =>
    isOutburst(world, order)
      ? `${nameOf(world, target)} is outside it.`
      : (whyNotReach(table, fighter, slot, order.at) ?? `${nameOf(world, target)} is sheltered from it.`);
  const refusal = refusalOf(table, order) ?? (victimsOf(world, order).includes(target) ? undefined : missed());
  if (refusal) return { action: 'shoot', label, refusal };
  const { sheet, casualties, cells } = burstOdds(table, order, target);
  return {
    action: 'shoot',
    label,
    offer: {
      order,
      sheet,
      casualties,
      cells,
      hurt: sheet?.hurt ?? 0,
      score: burstGain(table, order),
      ...burstFallout(table, order),
    },
  };
}

function described(table: Table, fighter: FighterId, proposal: Proposal & { slot: number }) {
  const { world } = table;
  const { slot, offer } = proposal;
  const { host, supply, reach } = armAt(world, fighter, slot);
  const costly =
    Boolean(armAt(world, fighter, supply).uses || reach) ||
    Boolean(planAmmo(contextOf(table), combatantOf(world, fighter), slot).parties[0].ammo?.explosion);
  return {
    ...proposal,
    group: armAt(world, fighter, host).name,
    offer: offer && { ...offer, costly, verb: reach === null ? undefined : reach === 0 ? 'Use it' : 'Throw' },
  };
}

export function shotProposals(
  table: Table,
  fighter: FighterId,
  target: FighterId,
  others: readonly FighterId[] = [],
): Proposal[] {
  const { world } = table;
  const sprays = spraysOf(world, fighter).filter(({ slot }) => sprayedBy(table, fighter, target, slot).length > 1);
  const guns = [...gunsOf(world, fighter), ...sprays];
  const direct = guns
    .filter(({ slot }) => !isTouch(armAt(world, fighter, slot)))
    .map((gun) => {
      const order = { type: 'shoot', fighter, target, ...gun } as const;
      const refusal = refusalOf(table, order);
      const offer = refusal ? undefined : shotOffer(table, order, others);
      return { slot: gun.slot, action: 'shoot', label: gunLabel(world, fighter, gun), refusal, offer } as const;
    });
  // Charges and smoke are for cells, not for fighters.
  const bursts = templatesOf(world, fighter)
    .filter(
      (slot) => !armAt(world, fighter, slot).fuse && !traitsOf(table, fighter, [slot]).some((hooks) => hooks.smokes),
    )
    .map((slot) => ({ slot, ...burstProposal(table, fighter, target, slot) }));
  const all = [...direct, ...bursts]
    .map((proposal) => described(table, fighter, proposal))
    .sort((a, b) => armAt(world, fighter, a.slot).host - armAt(world, fighter, b.slot).host);
  // A throw that cannot be made is worth a line only when there is nothing else to say.
  const worthListing = all.filter(({ slot, offer }) => offer || armAt(world, fighter, slot).reach === null);
  if (all.length || guns.length) return worthListing.length ? worthListing : all;
  return [{ action: 'shoot', label: 'Shoot', refusal: `${nameOf(world, fighter)} has no loaded gun.` }];
}
