import { best } from '../../../ai/best';
import { appraiseCharge, bestReply, meleeGain } from '../../../ai/scoring/appraisal';
import type { CommandOf } from '../../../battle/commands/command';
import { whyNotCharge } from '../../../battle/commands/fighting';
import { type Order, refusalOf } from '../../../battle/commands/handlers';
import { chargeOdds, courageIn } from '../../../battle/queries/charges';
import { nameOf } from '../../../battle/queries/fighters';
import { fightBetween, gapBetween, longGripsOf, meleeStylesOf, throwOf } from '../../../battle/queries/fights';
import { fearTestOf } from '../../../battle/queries/morale';
import { chargesAmong } from '../../../battle/queries/movement';
import { supposing } from '../../../battle/queries/supposing';
import type { FighterId, Table, World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import type { Route } from '../../../board/paths';
import type { Cell } from '../../../board/terrain';
import { NOWHERE } from '../../../board/terrain';
import { attackOdds } from '../../../rules/attack/attackOdds';
import type { Attack } from '../../../rules/steps/attack';
import { weaponName } from '../../weaponName';
import { percent } from '../../wording';
import { afoot, arrivedBy } from '../arrival';
import { styleLabel, weaponsLabel } from '../attackLabels';
import { fightNotes, remarksOn } from '../attackNotes';
import { notesAmong } from '../notes';
import { fightSheet } from '../odds/sheets';
import { flameNote, gasNotes } from '../routeNotes';
import type { Offer, Proposal } from './proposals';
import { offerOf } from './proposals';
import { approachFor } from './touchProposals';

export function fightProposals(table: Table, fighter: FighterId, target: FighterId): Proposal[] {
  return meleeStylesOf(table, fighter).map((style) => {
    const order = { type: 'fight', fighter, target, ...style } as const;
    const proposal = {
      action: 'melee',
      group: 'Fight',
      label: `Fight: ${styleLabel(table, fighter, style)}`,
      refusal: refusalOf(table, order),
    } as const;
    if (proposal.refusal) return proposal;
    return { ...proposal, offer: fightOffer(table, order) };
  });
}

function fightOffer(table: Table, order: CommandOf<'fight'>): Offer {
  const { fighter, target } = order;
  const attack = fightBetween(supposing(table, fighter, order), fighter, target, order);
  const { endings } = attackOdds(attack);
  return {
    ...offerOf(table.world, order, attack),
    score: meleeGain(table, [fighter, target], endings),
    note: throwNote(table.world, fighter, target, attack),
    notes: [
      ...remarksOn(table.world, [fighter, target], attack, endings),
      ...fightNotes(table, fighter, target, false),
    ],
  };
}

/** A blow from beyond arm's length, with the walk that it may need. Those that cannot be made are not listed. */
export function reachProposals(
  table: Table,
  fighter: FighterId,
  target: FighterId,
  routes: readonly Route[],
  via?: Cell,
): Proposal[] {
  const { world } = table;
  return longGripsOf(table, fighter).flatMap(({ held, slots, span }) => {
    const order = { type: 'fight', fighter, target, held } as const;
    const isNear = (cell: Cell) => (gapBetween(world, cell, world.position[target]) ?? 1) <= span;
    const { route, approaches, onTheWay, refusal } = approachFor(table, order, routes, isNear, via);
    if (refusal) return [];
    const offer = fightOffer(arrivedBy(table, fighter, route), order);
    return {
      action: 'melee',
      group: 'Reach',
      label: `Reach: ${weaponsLabel(world, fighter, slots)}`,
      offer: { ...offer, route, approaches, notes: [...onTheWay, ...(offer.notes ?? [])], verb: 'Strike' },
    };
  });
}

function throwNote(world: World, fighter: FighterId, target: FighterId, { fight }: Attack) {
  if (!fight?.hurls) return;
  const { drop, into, path } = throwOf(world, fighter, target);
  const place = (cell: Cell) => cellName(world.terrain, cell);
  const thrown = `A win is one hit, and throws ${nameOf(world, target)}`;
  if (drop)
    return `${thrown} ${drop.landing === NOWHERE ? 'into the pit' : `off the edge, down to ${place(drop.landing)}`}.`;
  if (into !== undefined) return `${thrown} at ${nameOf(world, into)}, who is hit too.`;
  return `${thrown} ${path.length ? `back to ${place(path[path.length - 1])}` : 'against what is behind'}.`;
}

function fearNotes(table: Table, fighter: FighterId, target: FighterId) {
  const { dares, stands } = courageIn(table, fighter, target);
  const [faced, caused] = [fearTestOf(table, fighter, target, false), fearTestOf(table, target, fighter, true)];
  return [
    dares < 1 && `${faced?.cause}: ${percent(dares)} to dare the charge.`,
    stands < 1 &&
      `${caused?.cause}: ${percent(1 - stands)} that ${nameOf(table.world, target)} is ${caused?.breaks ? 'broken,' : 'left'} with one die and no overwatch.`,
  ];
}

/** `via` is the cell that the player wants to end in; otherwise the best is taken. */
export function chargeProposals(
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
  return meleeStylesOf(table, fighter).map((style) => {
    const { held, tactic } = style;
    const arrived = supposing(afoot(table, fighter), fighter, { at: route.cell, held });
    const { choice } = bestReply(arrived, fighter, target, tactic);
    const endings = chargeOdds(arrived, fighter, target, choice, tactic);
    const attack = fightBetween(arrived, fighter, target, { charging: true, tactic, firedOverwatch: choice !== null });
    const sheet = fightSheet(attack, endings);
    const overwatch =
      choice !== null &&
      `The outcomes include overwatch from the ${weaponName(world, target, choice)}, the best reply.`;
    const note =
      [throwNote(arrived.world, fighter, target, attack), ...fearNotes(arrived, fighter, target), overwatch]
        .filter(Boolean)
        .join(' ') || undefined;
    const order: Order = { type: 'charge', fighter, target, to: route.cell, ...style };
    return {
      action: 'melee',
      group: 'Charge',
      label: `Charge: ${styleLabel(table, fighter, style)}`,
      offer: {
        order,
        sheet,
        route,
        note,
        approaches: approaches.map(({ cell }) => cell),
        notes: notesAmong(
          ...remarksOn(world, [fighter, target], attack, endings),
          ...fightNotes(arrived, fighter, target, true),
          flameNote(table, fighter, route),
          ...gasNotes(table, fighter, route),
        ),
        hurt: sheet.hurt,
        score: meleeGain(table, [fighter, target], endings),
      },
    };
  });
}
