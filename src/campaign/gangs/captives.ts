import { z } from '../../content/zod';
import { offer } from '../choices';
import { toMember } from '../effects/run';
import { tell, tellBoth, thrones } from '../journal';
import { pay, spend } from '../ledger';
import { holdingsOf, holds, learn, territoryName } from '../map/territories';
import { BODY_PRICE, die } from '../members/harm';
import { itemOf, kitOf, stow, strip, without } from '../members/kit';
import { hasTrait, worthOf } from '../members/queries';
import type { Scope } from '../state/effect';
import type { Member } from '../state/member';
import { type Game, gangOf, insist, memberOf, type Step } from '../step';
import { rollOn } from '../tables/rolling';
import { resent } from './standing';

export const MOST_RANSOM = 2000;

/** Half of what it and its kit cost. */
export const usualRansom = (game: Game, member: Member) => 5 * Math.ceil(worthOf(game, member) / 10);

/** A mine, or else its captors' base. */
export function prisonOf(game: Game, { captivity }: Member) {
  const id = captivity && (captivity.mine ?? gangOf(game, captivity.by).base);
  return game.campaign.territories.find((territory) => territory.id === id);
}

export function release(step: Step, member: Member, how: string, scope: Scope = { gang: member.gang }) {
  const captor = member.captivity?.by ?? member.gang;
  member.place = prisonOf(step, member)?.place ?? member.place;
  member.fate = gangOf(step, member.gang).fallen ? 'gone' : 'free';
  member.captivity = undefined;
  tellBoth(step, { ...scope, gang: member.gang, member: member.id }, captor, `${member.sheet.name} ${how}.`);
}

export function capture(step: Step, scope: Scope, member: Member, by: string) {
  const { name } = member.sheet;
  member.fate = 'captive';
  member.captivity = { by, since: step.campaign.day, ransom: null, mine: null };
  tellBoth(step, { ...scope, gang: by }, member.gang, `The ${gangOf(step, by).name} take ${name} prisoner.`);
  resent(gangOf(step, member.gang), by, 1);
  if (member.id === step.campaign.nemesis) return;
  if (hasTrait(step, member, 'escape-artist')) rollOn(step, scope, 'escape-artist');
  if (member.fate === 'captive' && hasTrait(step, member, 'concealed-blade'))
    offer(
      step,
      scope,
      `${name} has a blade under the skin. Use it?`,
      [
        {
          label: 'Cut free',
          hint: 'Free on 4+, free without kit on 3, caught on 2, and killed on 1.',
          effects: [{ do: 'useBlade' }],
        },
        { label: 'Wait for help' },
      ].map((option) => ({ effects: [], ...option })),
    );
}

function captiveIn(game: Game, id: string) {
  const member = memberOf(game, id);
  const { captivity } = member;
  insist(captivity, `${member.sheet.name} is not a captive.`);
  insist(!game.campaign.fights.some(({ prisoner }) => prisoner === id), 'A rescue is being fought.');
  return { member, captivity, captor: gangOf(game, captivity.by), scope: { gang: captivity.by, member: id } };
}

export const CAPTIVE_COMMANDS = {
  demandRansom(step: Step, { member: id, amount }: { member: string; amount: number }) {
    const { member, captivity, captor, scope } = captiveIn(step, id);
    const isFair = Number.isInteger(amount) && amount > 0 && amount <= MOST_RANSOM;
    insist(isFair, `A ransom is a whole number from 1 to ${MOST_RANSOM}.`);
    member.captivity = { ...captivity, ransom: amount };
    tellBoth(step, scope, member.gang, `The ${captor.name} want ${thrones(amount)} for ${member.sheet.name}.`);
  },

  payRansom(step: Step, { member: id, purse }: { member: string; purse?: string }) {
    const { member, captivity } = captiveIn(step, id);
    insist(captivity.ransom, 'No ransom has been asked.');
    spend(step, purse ?? member.gang, captivity.ransom, `Ransom for ${member.sheet.name}`, captivity.by);
    release(step, member, `is ransomed for ${thrones(captivity.ransom)}`);
  },

  /** Mercy eases a grudge. */
  release(step: Step, { member: id }: { member: string }) {
    const { member, captor } = captiveIn(step, id);
    resent(gangOf(step, member.gang), captor.id, -3);
    release(step, member, 'is let go');
  },

  enslave(step: Step, { member: id }: { member: string }) {
    const { member, captivity, captor, scope } = captiveIn(step, id);
    const mine = holdingsOf(step, captor.id).find(({ kind }) => kind === 'mine-workings');
    insist(mine, 'The gang has no Mine Workings.');
    insist(!captivity.mine, `${member.sheet.name} is already down the mine.`);
    stow(captor, strip(step, member));
    member.captivity = { ...captivity, mine: mine.id };
    learn(gangOf(step, member.gang), mine.id);
    resent(gangOf(step, member.gang), captor.id, 1);
    tellBoth(step, scope, member.gang, `${member.sheet.name} is put to work in ${territoryName(step, mine)}.`);
  },

  /** A Friendly Doc buys the body, and the Guild pays any bounty. */
  execute(step: Step, { member: id }: { member: string }) {
    const { member, captor, scope } = captiveIn(step, id);
    const { name } = member.sheet;
    const isSold = holds(step, captor.id, 'friendly-doc');
    tellBoth(step, scope, member.gang, `The ${captor.name} ${isSold ? `sell ${name} to the Doc` : `kill ${name}`}.`);
    resent(gangOf(step, member.gang), captor.id, 3);
    die(step, scope, member, captor.id);
    if (isSold) pay(step, null, captor.id, BODY_PRICE, `The Doc bought ${name}`);
  },
};

export const CAPTIVE_EFFECTS = {
  /** With no gang to hold it, it wakes where it fell. */
  capture: toMember({}, (step, scope, member) => {
    const isWanted = scope.foe && !gangOf(step, scope.foe).fallen && member.fate === 'free';
    if (scope.foe && isWanted) capture(step, scope, member, scope.foe);
  }),

  escape: toMember({ stripped: z.boolean().default(false) }, (step, scope, member, { stripped }) => {
    if (!member.captivity) return;
    if (stripped) stow(gangOf(step, member.captivity.by), strip(step, member));
    release(step, member, 'escapes', scope);
  }),

  dieInChains: toMember({}, (step, scope, member) => die(step, scope, member, member.captivity?.by ?? member.gang)),

  useBlade: toMember({}, (step, scope, member) => {
    const blade = kitOf(member.sheet).findIndex(({ name }) => itemOf(step, name).id === 'concealed-blade');
    if (blade < 0 || !member.captivity) return tell(step, scope, 'The blade is not needed.');
    member.sheet = without(member.sheet, blade);
    rollOn(step, scope, 'concealed-blade');
  }),
};
