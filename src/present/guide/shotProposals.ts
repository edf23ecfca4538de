import { burstGain } from '../../ai/bursts';
import { priceOfUsing } from '../../ai/worth';
import type { CommandOf } from '../../battle/commands/command';
import { refusalOf } from '../../battle/commands/handlers';
import { whyNotReach } from '../../battle/commands/shooting';
import { victimsOf } from '../../battle/queries/bursts';
import { combatantOf, contextOf, nameOf, traitsOf } from '../../battle/queries/fighters';
import { armAt, gunsOf, templatesOf } from '../../battle/queries/guns';
import { shotAt, shotSituation } from '../../battle/queries/shots';
import type { FighterId, Table } from '../../battle/world';
import { planAmmo } from '../../rules/attack/planAmmo';
import { burstOdds, sharedOdds } from './areaOdds';
import { gunLabel } from './attackLabels';
import type { Offer, Proposal } from './proposals';
import { offerOf } from './proposals';

function shotOffer(table: Table, order: CommandOf<'shoot'>, others: readonly FighterId[]): Offer {
  const { world } = table;
  const { fighter, target, slot } = order;
  const whole = offerOf(world, order, shotAt(table, fighter, target, shotSituation(table, fighter, target, order)));
  const shared = { ...order, others };
  if (!others.length || refusalOf(table, shared))
    return { ...whole, score: whole.score - priceOfUsing(armAt(world, fighter, slot)) };
  const odds = sharedOdds(table, fighter, [target, ...others], order);
  return { ...whole, ...odds, order: shared, hurt: odds.sheet.hurt };
}

function burstProposal(table: Table, fighter: FighterId, target: FighterId, slot: number): Proposal {
  const { world } = table;
  const order = { type: 'shootAt', fighter, slot, at: world.position[target] } as const;
  const label = gunLabel(world, fighter, { slot, mode: 'single' });
  const missed = () => whyNotReach(table, fighter, slot, order.at) ?? `${nameOf(world, target)} is sheltered from it.`;
  const refusal = refusalOf(table, order) ?? (victimsOf(world, order).includes(target) ? undefined : missed());
  if (refusal) return { action: 'shoot', label, refusal };
  const { sheet, casualties, cells } = burstOdds(table, order, target);
  return {
    action: 'shoot',
    label,
    offer: { order, sheet, casualties, cells, hurt: sheet?.hurt ?? 0, score: burstGain(table, order) },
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
    offer: offer && { ...offer, costly, thrown: reach !== null },
  };
}

export function shotProposals(
  table: Table,
  fighter: FighterId,
  target: FighterId,
  others: readonly FighterId[] = [],
): Proposal[] {
  const { world } = table;
  const direct = gunsOf(world, fighter).map((gun) => {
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
  if (all.length) return worthListing.length ? worthListing : all;
  return [{ action: 'shoot', label: 'Shoot', refusal: `${nameOf(world, fighter)} has no loaded gun.` }];
}
