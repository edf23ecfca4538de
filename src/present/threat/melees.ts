// An enemy's most dangerous blow from one opening, by the rules' own odds.

import { bestReply } from '../../ai/scoring/appraisal';
import { chargeEndings, withFear } from '../../battle/queries/charges';
import { combatantOf, contextOf, engagedWith, natureOf } from '../../battle/queries/fighters';
import type { Onset } from '../../battle/queries/fights';
import { footingsOf } from '../../battle/queries/fights';
import { supposing } from '../../battle/queries/supposing';
import type { FighterId, Table } from '../../battle/world';
import { NOWHERE } from '../../board/terrain';
import type { Ending } from '../../rules/attack/attackOdds';
import { attackOdds } from '../../rules/attack/attackOdds';
import { crowding } from '../../rules/attack/draftFight';
import { withoutAmmo } from '../../rules/attack/halves';
import { planFight } from '../../rules/attack/planFight';
import { remember } from '../remember';
import type { Assailant } from './assailants';
import { type Blow, blowOf, byDanger } from './blow';
import type { Lunge, Opening } from './openings';
import { blowsOf, type Plight, pairingOf, stage } from './pairings';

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
