// An enemy's most dangerous attack from one opening. The odds are the rules' own, and are kept for the whole battle.

import { bestReply } from '../../ai/scoring/appraisal';
import { chargeEndings, withFear } from '../../battle/queries/charges';
import { touchesBy } from '../../battle/queries/exposures';
import { bearerOf, combatantOf, contextOf, engagedWith, natureOf } from '../../battle/queries/fighters';
import type { Onset } from '../../battle/queries/fights';
import { footingsOf } from '../../battle/queries/fights';
import { armAt, isInReach, stanceOf } from '../../battle/queries/guns';
import { shotSituation } from '../../battle/queries/shots';
import { supposing } from '../../battle/queries/supposing';
import type { Choice } from '../../battle/questions';
import type { FighterId, Gun, Table, World } from '../../battle/world';
import { type Cell, NOWHERE } from '../../board/terrain';
import type { Ending } from '../../rules/attack/attackOdds';
import { attackOdds } from '../../rules/attack/attackOdds';
import { crowding } from '../../rules/attack/draftFight';
import { targetsHalf, withoutAmmo } from '../../rules/attack/halves';
import { planFight } from '../../rules/attack/planFight';
import type { Body } from '../../rules/body';
import { canHit } from '../../rules/steps/aim';
import { endingsFor, struckBy } from '../guide/odds/struck';
import { remember } from '../remember';
import type { Assailant } from './assailants';
import { type Blow, blowOf, byDanger, oneOf } from './blow';
import type { FiringPoint, Lunge } from './openings';
import { meeting, type Opening } from './openings';

/** The quarry, between one attack and the next. */
export interface Plight {
  cell: Cell;
  body: Body;
  /** Equal for equal bodies. */
  health: string;
  /** The cells of the enemies who engage it, in order. */
  crowd: readonly Cell[];
  movedIn: number;
  reactedIn: number;
}

/** What has been worked out for two fighters in one state of health and arms. */
interface Pairing {
  /** By the kind of attack, and then by the quarry's health. */
  blows: Map<string, Map<string, Blow | undefined>>;
  replies: Map<string, Choice>;
}
const byBattle = new WeakMap<World['fighter'], Map<string, Pairing>>();
/** These hold on to tables, so they last no longer than the assailant does. */
const throwsBy = new WeakMap<Assailant, Map<string, { gun: Gun; touches: ReturnType<typeof touchesBy> }[]>>();
const byAssailant = new WeakMap<Assailant, Pairing>();

const pairingOf = (assailant: Assailant) =>
  remember(byAssailant, assailant, () => {
    const { id, quarry, table, guns, mobileGuns, styles, pile } = assailant;
    const { fighter, body, arms, nerve } = table.world;
    const key = JSON.stringify([
      id,
      body[id],
      arms[id],
      guns,
      mobileGuns,
      pile.map((each) => [each, body[each], table.world.carrier[each]]),
      styles,
      quarry,
      arms[quarry],
      nerve[quarry].broken,
    ]);
    const pairings = remember(byBattle, fighter, () => new Map());
    return remember(pairings, key, () => ({ blows: new Map(), replies: new Map() }));
  });

const blowsOf = ({ blows }: Pairing, kind: string) => remember(blows, kind, () => new Map());

function stage(assailant: Assailant, { cell, body, movedIn, reactedIn }: Plight, from: Cell): Table {
  const table = meeting(assailant, cell, from);
  table.world.body[assailant.quarry] = body;
  table.world.movedIn[assailant.quarry] = movedIn;
  table.world.reactedIn[assailant.quarry] = reactedIn;
  return table;
}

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

/** A fight in which `others` more enemies engage the quarry, whether or not they do so on this table. */
function crowdedFight(table: Table, id: FighterId, quarry: FighterId, onset: Onset, others: number) {
  const { world } = table;
  const [attacker, target] = footingsOf(world, id, quarry, onset);
  const foes = engagedWith(world, id);
  const across = Number(Boolean(attacker.gap));
  const [crowd, rivals] = [others + Number(foes.includes(quarry)) + across, foes.length + across];
  return planFight(
    contextOf(table),
    [combatantOf(world, id), combatantOf(world, quarry)],
    [
      { ...attacker, ...crowding(rivals, crowd) },
      { ...target, ...crowding(crowd, rivals) },
    ],
  );
}

export function lungeFrom(assailant: Assailant, plight: Plight, { from, kind, gap }: Lunge): Blow {
  const { id, quarry, longGrips } = assailant;
  const { body, health, crowd } = plight;
  return remember(blowsOf(pairingOf(assailant), `${kind}/${crowd.length}`), health, () => {
    const staged = stage(assailant, plight, from);
    const [worst] = longGrips
      .filter(({ span }) => span >= gap)
      .map(({ held }) => {
        const fight = crowdedFight(supposing(staged, id, { held }), id, quarry, {}, crowd.length);
        return blowOf({ held }, body, attackOdds(withoutAmmo(fight)).endings);
      })
      .sort(byDanger);
    return { ...worst, escapes: worst.escapes.map((way) => ({ ...way, engaged: false })) };
  }) as Blow;
}

export function fightFrom(assailant: Assailant, plight: Plight, { from, kind }: Opening): Blow {
  const { id, quarry, styles } = assailant;
  const { round, position } = assailant.table.world;
  const { body, crowd, movedIn, reactedIn } = plight;
  const charging = from !== position[id];
  const others = crowd.length - Number(crowd.includes(from));
  // A charger who holds nobody leaves room to answer it from within one melee.
  const mayAnswer =
    charging && others <= Number(Boolean(natureOf(assailant.table.world, id).unheld)) && reactedIn !== round;
  const stance = mayAnswer && (movedIn === round ? 'moved' : 'set');
  const present = assailant.table.world.body[quarry];
  const key = `${kind}/${others}/${stance}/${styles.some(({ tactic }) => tactic) ? plight.cell : ''}`;
  return remember(blowsOf(pairingOf(assailant), key), plight.health, () => {
    const staged = stage(assailant, plight, from);
    // With no crowd left, those who still engage the quarry on this table have fallen.
    if (mayAnswer && !others)
      for (const fallen of engagedWith(staged.world, quarry))
        if (fallen !== id) staged.world.position[fallen] = NOWHERE;
    return styles
      .map((style) => {
        const { held, tactic } = style;
        const table = supposing(staged, id, { held });

        const fought = (afraid: boolean) =>
          attackOdds(withoutAmmo(crowdedFight(table, id, quarry, { charging, tactic, afraid }, others))).endings;
        const met = (firm: readonly Ending[]) =>
          charging ? withFear(table, id, quarry, firm, () => fought(true)) : firm;
        if (!mayAnswer) return blowOf(style, body, met(fought(false)));
        // The quarry gives the reply that is best for it as it is now, whatever has hurt it since.
        const choice = remember(
          pairingOf(assailant).replies,
          `${kind}/${held}/${tactic}/${stance}`,
          () => bestReply(supposing(table, quarry, { body: present }), id, quarry, tactic).choice,
        );
        return blowOf(
          style,
          body,
          met(chargeEndings(table, id, quarry, choice, tactic, body === present ? undefined : withoutAmmo)),
          choice !== null,
        );
      })
      .sort(byDanger)[0];
  }) as Blow;
}
