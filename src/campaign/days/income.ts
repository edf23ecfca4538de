// Collecting from a territory, with each kind's own rule.

import { findNamed } from '../../content/names';
import { fighterOfProfile } from '../../gang/profiles';
import { AVERAGE_DICE, sum } from '../../rules/dice';
import { rollExpression } from '../../rules/diceExpression';
import { tell, thrones } from '../journal';
import { pay, takeUpTo } from '../ledger';
import { handOver, isDrained, kindOf, territoryName } from '../map/territories';
import { captivesOf } from '../members/queries';
import { enrol, freshFace, hasRoom, ownerForRecruits } from '../members/recruits';
import { weekOf } from '../state/campaign';
import type { Scope } from '../state/effect';
import type { Territory } from '../state/gang';
import { type Game, gangOf, rollFor, type Step } from '../step';
import { rollOn } from '../tables/rolling';

export const SLAVE_INCOME = 10;

const isRepeated = (face: number, faces: number[]) => faces.indexOf(face) !== faces.lastIndexOf(face);

const slavesIncome = (game: Game, { id, owner }: Territory) =>
  SLAVE_INCOME * captivesOf(game, owner).filter(({ captivity }) => captivity?.mine === id).length;

export function incomeOf(step: Step, territory: Territory, digDice = 1) {
  const { kind } = territory;
  const die = kind === 'archeotech' ? `${digDice > 1 ? digDice : ''}D20+20` : kindOf(step, territory).income;
  const { total, handfuls } = rollExpression(die, step.dice);
  const [{ faces }] = handfuls;
  const repeats = faces.filter((face) => isRepeated(face, faces));
  const lost = kind === 'gambling-den' ? 2 * sum(repeats) : 0;
  return { die, rolled: total, total: total - lost + slavesIncome(step, territory), hasDoubles: repeats.length > 0 };
}

/** The mean of `incomeOf`, with one die for a hoard. */
export function usualIncomeOf(game: Game, territory: Territory) {
  const { total, handfuls } = rollExpression(kindOf(game, territory).income, AVERAGE_DICE);
  const [{ sides, faces }] = handfuls;
  const unrepeated = faces.slice(1).reduce((chance) => chance * (1 - 1 / sides), 1);
  const lost = territory.kind === 'gambling-den' ? 2 * sum(faces) * (1 - unrepeated) : 0;
  return total - lost + slavesIncome(game, territory);
}

function lookForJuve(step: Step, scope: Scope) {
  const gang = gangOf(step, scope.gang);
  const total = rollFor(step, 'D6');
  if (total < 6 || !hasRoom(step, gang)) return;
  const juve = findNamed(step.rules.market.profiles, 'profile', 'juve');
  const sheet = {
    ...fighterOfProfile(juve, undefined, { ...freshFace(step, gang), named: gang.survivors }),
    weapons: ['Knife'],
  };
  const { id } = enrol(step, gang, sheet, ownerForRecruits(step, gang));
  const roll = { label: 'A Juve joins on a 6', die: 'D6', total };
  tell(step, { ...scope, member: id }, `${sheet.name} runs away from home to join the gang.`, {
    roll,
    tone: 'good',
    notable: true,
  });
}

export function collect(step: Step, scope: Scope, territory: Territory, digDice?: number) {
  const name = territoryName(step, territory);
  if (isDrained(step, territory)) return tell(step, scope, `There is nothing more to be had from ${name} this week.`);
  const { die, rolled, total, hasDoubles } = incomeOf(step, territory, digDice);
  territory.drained = weekOf(step.campaign);
  const roll = {
    label: territory.kind === 'gambling-den' ? 'Income, less any dice that match' : 'Income',
    die,
    total: rolled,
  };
  if (total < 0) {
    const lost = takeUpTo(step, scope.gang, null, -total, `Losing streak at ${name}`);
    tell(step, scope, `A losing streak at ${name} costs ${thrones(lost)}.`, { roll, tone: 'bad' });
  } else {
    pay(step, null, scope.gang, total, `Income from ${name}`);
    const who = step.campaign.members.find(({ id }) => id === scope.member)?.sheet.name;
    tell(step, scope, `${who} collects ${thrones(total)} from ${name}.`, { roll });
  }
  if (territory.kind === 'settlement') lookForJuve(step, scope);
  if (territory.kind === 'tunnels') rollOn(step, scope, 'tunnels');
  if (territory.kind === 'archeotech' && hasDoubles) {
    territory.kind = 'old-ruins';
    tell(step, scope, 'Word gets out, and scavengers pick the dome bare. It is Old Ruins now.', {
      tone: 'bad',
      notable: true,
    });
  }
  if (!territory.once) return;
  tell(step, scope, `Those who followed you have moved into ${name}. It is lost.`, { tone: 'bad', notable: true });
  handOver(step, territory, null);
}
