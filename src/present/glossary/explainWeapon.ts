// A fighter's weapon and each of its loads, explained in the fighter's own numbers.

import { gripFor } from '../../battle/grips';
import { combatantOf, contextOf } from '../../battle/queries/fighters';
import { armAt, isTouch, roundsLeft, stallOf } from '../../battle/queries/guns';
import type { FighterId, Table } from '../../battle/world';
import { SHORT_RANGE } from '../../board/cover';
import { armOf, armsOf, isHandWeapon } from '../../content/arms';
import { ALWAYS_RUNS_OUT } from '../../content/items';
import { counted, signed } from '../../content/words';
import { fireModesOf } from '../../rules/attack/fireModes';
import { planLob, reachOf } from '../../rules/attack/planShot';
import { draftStrike, planStrike } from '../../rules/attack/planStrike';
import { freshBody } from '../../rules/body';
import { TARGET } from '../../rules/sequence/sequence';
import { qualitiesOf, qualityNames } from '../qualities';
import { weaponFault } from '../status';
import { tollText } from '../tolls';
import { weaponBrief } from '../wording';
import { COMMON, hitWords, lines, qualityLine } from './explainFighter';
import type { Explanation } from './terms';

const ORDINARY = { ws: 3, bs: 3, s: COMMON, t: COMMON, w: 1, i: 3, a: 1, ld: 7 };

/** A weapon that is stowed is reckoned as it would be once drawn. */
function hitWith(table: Table, id: FighterId, slot: number) {
  const bearer = combatantOf(table.world, id);
  const { kind, host } = armOf(bearer.kit, slot);
  const { weapons } = bearer.kit;
  const stowed = isHandWeapon(weapons[host]) && !bearer.held.includes(host);
  const held = stowed ? gripFor(weapons, host, table.world.arms[id].jammed) : bearer.held;
  return draftStrike(contextOf(table), kind === 'melee' ? 'melee' : 'shot', { ...bearer, held }, slot);
}

export const strengthWith = (table: Table, id: FighterId, slot: number) => hitWith(table, id, slot).strength;

function armLines(table: Table, id: FighterId, slot: number) {
  const context = contextOf(table);
  const bearer = combatantOf(table.world, id);
  const arm = armOf(bearer.kit, slot);
  const { kind, ammo, template, fuse } = arm;
  const kit = {
    ...bearer.kit,
    stats: ORDINARY,
    weapons: [],
    armour: null,
    traits: [],
    plating: bearer.kit.plating && 0,
  };
  const dummy = { ...bearer, held: [], kit, body: freshBody(ORDINARY) };
  const atRange = (range: 'short' | 'long') => {
    const { hit } = planLob(context, bearer, { slot, mode: 'single', range, cover: 0, moved: false });
    return (arm[range] ? `${signed(arm[range])}, so it ` : '') + hitWords(hit.need);
  };
  const draft = hitWith(table, id, slot);
  const { strength, damage, saveMod } = draft;
  const strike = planStrike(context, context.ruleset.steps, draft, dummy, TARGET);
  const { wound, toll } = strike;
  const rounds = roundsLeft(table.world, id, slot);
  const aimed = fireModesOf(arm).length > 0 && !fuse && template?.shape !== 'cone' && !isTouch(arm) && arm.reach !== 0;
  const reach = reachOf(context, bearer, arm);
  return [
    aimed && `Up to ${Math.min(reach, SHORT_RANGE)} cells: ${atRange('short')}.`,
    aimed && reach > SHORT_RANGE && `${Number.isFinite(reach) ? `Up to ${reach}` : 'Further'}: ${atRange('long')}.`,
    ...(toll
      ? [
          strength && `Strength ${strength}: takes ${tollText(strike)} wounds from Toughness ${COMMON} with no armour.`,
          saveMod && `It ignores ${counted(-saveMod, 'point')} of armour.`,
        ]
      : [
          strength && `Strength ${strength}: wounds Toughness ${COMMON} on ${wound.need}+.`,
          strength && damage !== 1 && `Damage ${damage}: each point is a lost wound or an injury roll.`,
          saveMod && `Save ${signed(saveMod)}: the victim's save is ${-saveMod} worse.`,
        ]),
    rounds !== undefined && `Magazine: ${rounds} of ${arm.clip} rounds.`,
    arm.recharges && 'After a shot at full power, it cannot fire next round.',
    ammo &&
      ammo < ALWAYS_RUNS_OUT &&
      `Ammo ${ammo}+: after ${aimed ? 'a 6 to hit' : 'each shot'}, it needs ${ammo}+ to stay loaded.`,
    kind === 'pistol' && !arm.tags.includes('no-melee') && 'Pistol: also counts as a weapon in a fight.',
  ];
}

export function explainWeapon(table: Table, id: FighterId, slot: number): Explanation {
  const { world } = table;
  const { held, jammed } = world.arms[id];
  const weapon = armAt(world, id, slot);
  const fault = weaponFault(world, id, slot);
  const arms = armsOf(world.fighter[id]);
  const loads = arms.filter((arm) => arm.host === slot && arm !== weapon);
  return {
    title: weapon.name,
    text: lines(
      fault ? `${fault}.` : isHandWeapon(weapon) && !held.includes(slot) && 'Stowed. Attacking with it draws it.',
      ...(weapon.tags.includes('launcher') ? [] : armLines(table, id, slot)),
      ...qualitiesOf(weapon).map(qualityLine(table)),
      ...loads.map((load) => {
        const own = qualitiesOf(load).filter(({ name }) => !qualityNames(weapon).includes(name));
        const facts = [
          weaponBrief(load, strengthWith(table, id, arms.indexOf(load))),
          ...own.map(({ name }) => name),
        ].filter(Boolean);
        const rounds = load.supply === slot ? undefined : roundsLeft(world, id, load.supply);
        if (load.range && load.range !== weapon.range) facts.push(`up to ${load.range} cells`);
        if (rounds) facts.push(counted(rounds, 'round'));
        const out = jammed.includes(load.supply) && !stallOf(world, id, load.supply);
        return `${load.name}: ${out ? 'none left' : facts.join(' · ')}.`;
      }),
    ),
  };
}
