// An enemy's most dangerous attack from one opening. The odds are the rules' own, and are kept for the whole battle.
import { bestReply } from '../../ai/appraisal';
import type { Grip } from '../../battle/grips';
import { combatantOf, contextOf, engagedWith } from '../../battle/queries/fighters';
import { chargeEndings, footingsOf } from '../../battle/queries/fights';
import { shotAt, shotSituation } from '../../battle/queries/shots';
import { supposing } from '../../battle/queries/supposing';
import type { FighterId, Gun, Table, World } from '../../battle/world';
import { type Cell, NOWHERE } from '../../board/terrain';
import { attackOdds, type Ending, fatesOf } from '../../rules/attack/attackOdds';
import { planFight } from '../../rules/attack/planFight';
import type { Body } from '../../rules/body';
import { ATTACKER, TARGET } from '../../rules/sequence/sequence';
import { canHit } from '../../rules/steps/aim';
import type { Volley } from '../../rules/steps/attack';
import { hurtChance, takeDownChance } from '../guide/sheets';
import { remember } from '../remember';
import type { Assailant } from './assailants';
import { meeting, type Opening } from './openings';

/** The quarry, between one attack and the next. */
export interface Plight {
  cell: Cell;
  body: Body;
  /** The cells of the enemies who engage it, in order. */
  crowd: readonly Cell[];
  movedIn: number;
  reactedIn: number;
}

/** One way for the quarry to come through an attack. */
interface Escape {
  chance: number;
  body: Body;
  fell: boolean;
  /** The attacker is left standing next to it. */
  engaged: boolean;
}

export interface Blow {
  /** A gun for a shot, and a grip for a fight. */
  using: Gun | Grip;
  takeDown: number;
  hurt: number;
  escapes: Escape[];
  /** The quarry answers with overwatch. */
  answered: boolean;
}

type Danger = Pick<Blow, 'takeDown' | 'hurt'>;

/** Worst first. Equal chances that were summed in another order differ in their last digits. */
export const byDanger = (a: Danger, b: Danger) =>
  Math.round((b.takeDown - a.takeDown) * 1e12) || Math.round((b.hurt - a.hurt) * 1e12);

function blowOf(using: Blow['using'], before: Body, endings: readonly Ending[], answered = false): Blow {
  const melee = !('slot' in using);
  const escapes = new Map<string, Escape>();
  for (const { end, chance } of endings) {
    const body = end.bodies[TARGET];
    if (body.state !== before.state) continue;
    // In a charge, the one who can fall is the charger.
    const fell = !melee && end.footing === 'fell';
    const engaged = melee && end.footing !== 'fell' && end.bodies[ATTACKER].state === 'standing';
    const key = [body.wounds, body.fleshWounds, fell, engaged].join();
    remember(escapes, key, () => ({ chance: 0, body, fell, engaged })).chance += chance;
  }
  const fates = fatesOf(endings, TARGET, before);
  return { using, takeDown: takeDownChance(fates), hurt: hurtChance(fates), escapes: [...escapes.values()], answered };
}

type Blows = Map<string, Blow | undefined>;
const byBattle = new WeakMap<World['fighter'], Map<string, Blows>>();
const byAssailant = new WeakMap<Assailant, Blows>();

function blowsOf(assailant: Assailant): Blows {
  return remember(byAssailant, assailant, () => {
    const { id, quarry, table, guns, grips } = assailant;
    const { fighter, body, arms, nerve } = table.world;
    const pairing = [
      id,
      body[id],
      arms[id],
      guns,
      grips,
      quarry,
      body[quarry].state,
      arms[quarry],
      nerve[quarry].broken,
    ];
    const pairings = remember(byBattle, fighter, () => new Map());
    return remember(pairings, JSON.stringify(pairing), () => new Map());
  });
}

function stage(assailant: Assailant, { cell, body, movedIn, reactedIn }: Plight, from: Cell): Table {
  const table = meeting(assailant, cell, from);
  table.world.body[assailant.quarry] = body;
  table.world.movedIn[assailant.quarry] = movedIn;
  table.world.reactedIn[assailant.quarry] = reactedIn;
  return table;
}

export function shotFrom(assailant: Assailant, plight: Plight, { from, kind }: Opening): Blow | undefined {
  const { id, quarry, guns, mobileGuns } = assailant;
  const { body } = plight;
  return remember(blowsOf(assailant), `${kind}/${body.wounds}/${body.fleshWounds}`, () => {
    const table = stage(assailant, plight, from);
    return (from === assailant.table.world.position[id] ? guns : mobileGuns)
      .flatMap((gun) => {
        const shot = shotAt(table, id, quarry, shotSituation(table.world, id, quarry, gun));
        return canHit((shot.volley as Volley).aim) ? blowOf(gun, body, attackOdds(shot).endings) : [];
      })
      .sort(byDanger)[0];
  });
}

/** A fight in which `others` more enemies engage the quarry, whether or not they do so on this table. */
function crowdedFight(table: Table, id: FighterId, quarry: FighterId, charging: boolean, others: number) {
  const { world } = table;
  const [attacker, target] = footingsOf(world, id, quarry, { charging });
  const lead = others + 1 - engagedWith(world, id).length;
  return planFight(
    contextOf(table),
    [combatantOf(world, id), combatantOf(world, quarry)],
    [
      { ...attacker, outnumbered: lead < 0 },
      { ...target, outnumbered: lead > 0, engagedElsewhere: others > 0 },
    ],
  );
}

export function fightFrom(assailant: Assailant, plight: Plight, { from, kind }: Opening): Blow {
  const { id, quarry, grips } = assailant;
  const { round, position } = assailant.table.world;
  const { body, crowd, movedIn, reactedIn } = plight;
  const charging = from !== position[id];
  const others = crowd.length - Number(crowd.includes(from));
  const mayAnswer = charging && !others && reactedIn !== round;
  const key = `${kind}/${body.wounds}/${body.fleshWounds}/${others}/${mayAnswer && (movedIn === round ? 'moved' : 'set')}`;
  return remember(blowsOf(assailant), key, () => {
    const staged = stage(assailant, plight, from);
    // With no crowd left, those who still engage the quarry on this table have fallen.
    if (mayAnswer)
      for (const fallen of engagedWith(staged.world, quarry))
        if (fallen !== id) staged.world.position[fallen] = NOWHERE;
    return grips
      .map((held) => {
        const table = supposing(staged, id, { held });
        if (!mayAnswer)
          return blowOf(held, body, attackOdds(crowdedFight(table, id, quarry, charging, others)).endings);
        const { choice } = bestReply(table, id, quarry);
        return blowOf(held, body, chargeEndings(table, id, quarry, choice), choice !== null);
      })
      .sort(byDanger)[0];
  }) as Blow;
}
