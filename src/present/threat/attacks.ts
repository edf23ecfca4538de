// An enemy's most dangerous attack from one opening. The odds are the rules' own, and are kept for the whole battle.
import { bestReply } from '../../ai/appraisal';
import { combatantOf, contextOf, engagedWith } from '../../battle/queries/fighters';
import { chargeEndings, footingsOf } from '../../battle/queries/fights';
import { shotAt, shotSituation } from '../../battle/queries/shots';
import { supposing } from '../../battle/queries/supposing';
import type { Choice } from '../../battle/turn';
import type { FighterId, Table, World } from '../../battle/world';
import { type Cell, NOWHERE } from '../../board/terrain';
import { attackOdds } from '../../rules/attack/attackOdds';
import { planFight } from '../../rules/attack/planFight';
import type { Body } from '../../rules/body';
import { canHit } from '../../rules/steps/aim';
import type { Volley } from '../../rules/steps/attack';
import { remember } from '../remember';
import type { Assailant } from './assailants';
import { type Blow, blowOf, byDanger } from './blow';
import { meeting, type Opening } from './openings';
import { forQuickFights, forQuickShots } from './shortCuts';

/** The quarry, between one attack and the next. */
export interface Plight {
  cell: Cell;
  body: Body;
  /** The cells of the enemies who engage it, in order. */
  crowd: readonly Cell[];
  movedIn: number;
  reactedIn: number;
}

/** What has been worked out for two fighters in one state of health and arms. */
interface Pairing {
  blows: Map<string, Blow | undefined>;
  replies: Map<string, Choice>;
}
const byBattle = new WeakMap<World['fighter'], Map<string, Pairing>>();
const byAssailant = new WeakMap<Assailant, Pairing>();

const pairingOf = (assailant: Assailant) =>
  remember(byAssailant, assailant, () => {
    const { id, quarry, table, guns, grips } = assailant;
    const { fighter, body, arms, nerve } = table.world;
    const key = JSON.stringify([
      id,
      body[id],
      arms[id],
      guns,
      grips,
      quarry,
      body[quarry],
      arms[quarry],
      nerve[quarry].broken,
    ]);
    const pairings = remember(byBattle, fighter, () => new Map());
    return remember(pairings, key, () => ({ blows: new Map(), replies: new Map() }));
  });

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
  return remember(pairingOf(assailant).blows, `${kind}/${body.wounds}/${body.fleshWounds}`, () => {
    const table = { ...stage(assailant, plight, from), ruleset: forQuickShots(assailant.table.ruleset) };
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
  const stance = mayAnswer && (movedIn === round ? 'moved' : 'set');
  const present = assailant.table.world.body[quarry];
  const key = `${kind}/${body.wounds}/${body.fleshWounds}/${others}/${stance}`;
  return remember(pairingOf(assailant).blows, key, () => {
    const staged = stage(assailant, plight, from);
    // With no crowd left, those who still engage the quarry on this table have fallen.
    if (mayAnswer)
      for (const fallen of engagedWith(staged.world, quarry))
        if (fallen !== id) staged.world.position[fallen] = NOWHERE;
    return grips
      .map((held) => {
        const table = supposing(staged, id, { held });
        const quick = { ...table, ruleset: forQuickFights(table.ruleset) };
        if (!mayAnswer)
          return blowOf(held, body, attackOdds(crowdedFight(quick, id, quarry, charging, others)).endings);
        // The quarry gives the reply that is best for it as it is now, whatever has hurt it since.
        const choice = remember(
          pairingOf(assailant).replies,
          `${kind}/${held}/${stance}`,
          () => bestReply(supposing(table, quarry, { body: present }), id, quarry).choice,
        );
        return blowOf(held, body, chargeEndings(body === present ? table : quick, id, quarry, choice), choice !== null);
      })
      .sort(byDanger)[0];
  }) as Blow;
}
