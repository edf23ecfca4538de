// An enemy's most dangerous shot or throw from one firing point, by the rules' own odds.

import { touchesBy } from '../../battle/queries/exposures';
import { bearerOf } from '../../battle/queries/fighters';
import { armAt, isInReach, stanceOf } from '../../battle/queries/guns';
import { shotSituation } from '../../battle/queries/shots';
import type { Gun, Table } from '../../battle/world';
import { targetsHalf } from '../../rules/attack/halves';
import { canHit } from '../../rules/steps/aim';
import { endingsFor, struckBy } from '../guide/odds/struck';
import { remember } from '../remember';
import type { Assailant } from './assailants';
import { type Blow, blowOf, byDanger, oneOf } from './blow';
import type { FiringPoint } from './openings';
import { blowsOf, type Plight, pairingOf, stage } from './pairings';

/** These hold on to tables, so they last no longer than the assailant does. */
const throwsBy = new WeakMap<Assailant, Map<string, { gun: Gun; touches: ReturnType<typeof touchesBy> }[]>>();

function gunsFrom(
  assailant: Assailant,
  { cell }: Plight,
  { from, ran }: FiringPoint,
  table: Table,
  templates: boolean,
) {
  const { id, guns, mobileGuns } = assailant;
  return (from === assailant.table.world.position[id] ? guns : mobileGuns)
    .filter(({ slot }) => Boolean(armAt(table.world, id, slot).template) === templates)
    .filter(({ slot }) => isInReach(table, id, slot, cell) && (!ran || stanceOf(table, id, slot).firesOnTheRun));
}

function aimedFrom(assailant: Assailant, plight: Plight, point: FiringPoint): Blow | undefined {
  const { id, quarry } = assailant;
  const table = stage(assailant, plight, point.from);
  const target = bearerOf(table.world, quarry);
  return gunsFrom(assailant, plight, point, table, false)
    .flatMap((gun) =>
      struckBy(table, id, target, shotSituation(table, id, target, gun))
        .filter(({ victim, attack }) => victim === quarry && canHit(attack.volley?.aim))
        .map((struck) => blowOf(gun, plight.body, endingsFor({ ...struck, attack: targetsHalf(struck.attack) }))),
    )
    .sort(byDanger)[0];
}

/** Where a miss may land depends on the ground round the quarry, but what it then does to the quarry does not. */
function thrownFrom(assailant: Assailant, plight: Plight, point: FiringPoint): Blow | undefined {
  const { id, quarry } = assailant;
  const { cell, body, health } = plight;
  const pairing = pairingOf(assailant);
  let staged: Table | undefined;
  const table = () => (staged ??= stage(assailant, plight, point.from));
  // Only a book has a near miss scare some and not others.
  const reading = assailant.table.world.terms.rules ? health : '';
  const throws = remember(
    remember(throwsBy, assailant, () => new Map()),
    `${point.kind}/${cell}/${reading}`,
    () =>
      gunsFrom(assailant, plight, point, table(), true)
        .map((gun) => ({ gun, touches: touchesBy(table(), { fighter: id, slot: gun.slot, at: cell }, quarry) }))
        .filter(({ touches }) => touches.length),
  );
  return throws
    .map(({ gun, touches }) => {
      const blows = touches.map(({ kind, chance, endings }) => ({
        chance,
        blow: remember(blowsOf(pairing, `touch ${gun.slot} ${kind}`), health, () =>
          blowOf(gun, body, endings(table())),
        ) as Blow,
      }));
      return oneOf(gun, body, health, blows);
    })
    .sort(byDanger)[0];
}

export function shotFrom(assailant: Assailant, plight: Plight, point: FiringPoint): Blow | undefined {
  const aimed = remember(blowsOf(pairingOf(assailant), point.kind), plight.health, () =>
    aimedFrom(assailant, plight, point),
  );
  const thrown = assailant.throws && thrownFrom(assailant, plight, point);
  if (!aimed || !thrown) return aimed ?? (thrown || undefined);
  const slotOf = ({ using }: Blow) => (using as Gun).slot;
  return (byDanger(aimed, thrown) || slotOf(aimed) - slotOf(thrown)) <= 0 ? aimed : thrown;
}
