// The battle writes its own aftermath.

import { sum } from '../../rules/dice';
import { run } from '../effects/run';
import { countHeads } from '../gangs/intelligence';
import { HEAT, nemesisGangOf, notice, resent } from '../gangs/standing';
import { firstAnswer } from '../hooks';
import { announce, tell } from '../journal';
import { placeOf } from '../map/routes';
import { gainExperience } from '../members/advances';
import { isFixed, kitOf, stow, wareName } from '../members/kit';
import { hasHands, hasTrait } from '../members/queries';
import type { Scope } from '../state/effect';
import type { Veteran } from '../state/history';
import type { Fight } from '../state/waiting';
import { addTally, backdate, dateOf, fightOf, gangOf, refuseFor, type Step } from '../step';
import { OPENINGS } from '../stockLines';
import { medicToken, seeToCasualty } from './casualties';
import { type Combatant, experienceFor } from './experience';
import { whyNotYet } from './fights';
import type { Report } from './report';
import { forfeit, useUp } from './supplies';

/** The prisoner is no part of it: what becomes of that is the fight's to say. */
function combatantsIn({ campaign, rules }: Step, fight: Fight, report: Report): Combatant[] {
  return report.fighters.map((showing) => {
    const { members = [], strangers = [] } = fight.sides[showing.side] ?? {};
    const member = campaign.members.find(
      ({ id, sheet, fate }) => fate === 'free' && members.includes(id) && sheet.name === showing.name,
    );
    const judged = firstAnswer({ rules }, (hooks) => hooks.judges?.(showing));
    return {
      ...showing,
      ...judged,
      member,
      sheet: member?.sheet ?? strangers.find(({ name }) => name === showing.name),
    };
  });
}

function spreadTheNews(step: Step, fight: Fight, { winner }: Report) {
  const [first, second] = fight.sides;
  const outcome = winner === null ? 'neither side wins' : `victory for ${fight.sides[winner].name}`;
  const text = `${OPENINGS.result(fight.name, placeOf(step, fight.place).name)}${first.name} against ${second.name}: ${outcome}.`;
  const gangs = [...new Set(fight.sides.flatMap(({ gang }) => gang ?? []))].map((id) => gangOf(step, id));
  if (gangs.length > 1)
    for (const [place, gang] of gangs.entries()) {
      const other = gangs[1 - place];
      if (other === nemesisGangOf(step)) notice(step, gang);
      gang.heat += HEAT.fight;
      countHeads(step, gang, other);
      if (!fight.sporting) resent(gang, other.id, place ? 2 : 1);
    }
  if (gangs.length > 1 && gangs.every(({ noticed }) => noticed)) announce(step, text, { fight: fight.id });
  else for (const { id } of gangs) tell(step, { gang: id, fight: fight.id }, text);
}

/** The winners strip the strangers that they killed. */
function lootStrangers(step: Step, fight: Fight, { winner }: Report, fighters: readonly Combatant[]) {
  const gang = winner === null ? null : fight.sides[winner].gang;
  const dead = fighters.filter(
    ({ member, side, state, destroyed }) => !member && side !== winner && state === 'out' && !destroyed,
  );
  const haul = dead
    .flatMap(({ sheet }) => (sheet && !sheet.look.species ? kitOf(sheet) : []))
    .filter((ware) => !isFixed(step, ware));
  if (!gang || !haul.length || fight.sides.every((side) => side.gang)) return;
  stow(gangOf(step, gang), haul);
  const text = `Taken from the dead: ${haul.map((ware) => wareName(step, ware)).join(', ')}.`;
  tell(step, { gang, fight: fight.id }, text, { tone: 'good' });
}

export function settle(step: Step, { fight: id, report, battle }: { fight: string; report: Report; battle?: string }) {
  const { campaign, rules } = step;
  const fight = fightOf(step, id);
  refuseFor(whyNotYet(step, fight));
  backdate(step, fight);
  campaign.fights = campaign.fights.filter((other) => other !== fight);
  const fighters = combatantsIn(step, fight, report);
  const involved = fighters.flatMap((showing, place) => {
    const { member, side, by, name, state } = showing;
    if (!member) return [];
    const foe = fight.sides[1 - side].gang;
    const scope: Scope = {
      gang: member.gang,
      member: member.id,
      fight: id,
      place: fight.place,
      ...(foe && foe !== member.gang && { foe }),
      ...(by !== null && { culprit: fighters[by].name }),
    };
    const earned = hasHands(step, member) ? experienceFor(step, fight, report, fighters, place) : [];
    const veteran: Veteran = { member: member.id, name, side, state, before: member.sheet.experience ?? 0, earned };
    return [{ member, showing, scope, veteran }];
  });
  const saved = battle ?? fight.battle;
  campaign.aftermaths.push({
    fight: id,
    day: dateOf(step),
    name: fight.name,
    place: fight.place,
    ...(saved && { battle: saved }),
    sides: fight.sides.map(({ gang, name }) => ({ gang, name })),
    winner: report.winner,
    reason: report.reason,
    rounds: report.rounds,
    veterans: involved.map(({ veteran }) => veteran),
  });
  spreadTheNews(step, fight, report);

  for (const { member, showing, scope } of involved) {
    const gang = gangOf(step, member.gang);
    if (hasTrait(step, member, 'medic')) addTally(gang, medicToken(id));
    member.ailments = member.ailments.filter(({ until }) => until !== undefined);
    useUp(step, scope, member, showing.used);
    for (const { id: weapon, to } of showing.dropped)
      if (showing.felled && showing.by === to && !fight.sporting)
        forfeit(step, scope, member, weapon, fighters[to].member?.gang);
    for (const hooks of rules.hooks) hooks.fielded?.(step, scope, member, showing);
  }
  for (const { member, showing, scope } of involved) seeToCasualty(step, scope, fight, report, member, showing);
  for (const { member, scope, veteran } of involved)
    if (member.fate !== 'dead') gainExperience(step, scope, member, sum(veteran.earned.map(({ points }) => points)));
  lootStrangers(step, fight, report, fighters);

  const values = { ...fight.scope.values, goal: report.goal ?? '' };
  run(step, { ...fight.scope, fight: id, values }, report.winner === 0 ? fight.won : fight.lost);
  for (const hooks of rules.hooks) hooks.fought?.(step, fight, report.winner);
}

/** Notes the saved battle in which a fight is being played. */
export function engage(step: Step, command: { fight: string; battle: string | undefined }) {
  const fight = fightOf(step, command.fight);
  refuseFor(whyNotYet(step, fight));
  fight.battle = command.battle;
}
