// What can befall a fighter, for a while or for good.

import { STAT_NAMES } from '../../content/words';
import { z } from '../../content/zod';
import { maximaOf } from '../../gang/advances';
import { modified } from '../../rules/body';
import { amount, toMember } from '../effects/run';
import { tell, thrones } from '../journal';
import { pay } from '../ledger';
import { holds } from '../map/territories';
import type { Scope } from '../state/effect';
import { ailmentSchema, type Member, STAT_KEY } from '../state/member';
import { type Game, gangOf, rollFor, type Step } from '../step';
import { scarLine } from '../stockLines';
import { rollOn } from '../tables/rolling';
import { setStat } from './advances';
import { stow, strip, wareName } from './kit';
import { hasHands, isVehicle, leaderOf } from './queries';

export const BODY_PRICE = 15;
/** A second of these does more harm. */
export const REPEATING = ['chest-wound', 'deafened'];

export function leave(member: Member, fate: 'dead' | 'gone') {
  member.fate = fate;
  member.captivity = undefined;
  member.absence = undefined;
}

export function bountyOn(game: Game, member: Member, hunter: string) {
  const { bounty } = gangOf(game, member.gang);
  if (!bounty || gangOf(game, hunter).outlaw || !hasHands(game, member)) return 0;
  return member.sheet.leader ? bounty.leader : bounty.fighter;
}

function payBounty(step: Step, scope: Scope, member: Member, hunter: string) {
  const reward = bountyOn(step, member, hunter);
  if (!reward) return;
  pay(step, null, hunter, reward, `Bounty on ${member.sheet.name}`);
  tell(step, { ...scope, gang: hunter }, `The Guild pays ${thrones(reward)} for ${member.sheet.name}.`, {
    tone: 'good',
  });
}

/** Whoever has the body has its kit. With nobody, it is lost. */
export function die(step: Step, scope: Scope, member: Member, keeper: string | null) {
  const { name } = member.sheet;
  const kit = strip(step, member);
  leave(member, 'dead');
  if (keeper === null) return;
  const theirs = { ...scope, gang: keeper };
  stow(gangOf(step, keeper), kit);
  const haul = kit.map((ware) => wareName(step, ware)).join(', ');
  if (haul) tell(step, theirs, `${name}’s kit goes into the stash: ${haul}.`);
  if (keeper !== member.gang) payBounty(step, scope, member, keeper);
  else if (hasHands(step, member) && holds(step, keeper, 'friendly-doc')) {
    pay(step, null, keeper, BODY_PRICE, `The Doc bought ${name}’s body`);
    tell(step, theirs, `The Doc pays ${thrones(BODY_PRICE)} for the body.`);
  }
}

/** After a battle, that is whoever held the field. */
function keeperOfBody({ campaign }: Step, { fight, gang }: Scope) {
  const aftermath = fight && campaign.aftermaths.findLast((each) => each.fight === fight);
  return aftermath && aftermath.winner !== null ? aftermath.sides[aftermath.winner].gang : gang;
}

export const ail = (member: Member, ailment: Member['ailments'][number]) => {
  member.ailments = [...member.ailments, ailment];
};

type Terms = Parameters<typeof rollOn>[3];

export function injure(step: Step, scope: Scope, member: Member, terms: Terms = {}) {
  if (!hasHands(step, member)) return rollOn(step, scope, isVehicle(step, member) ? 'wreck' : 'beast-injury');
  const without = terms.without ?? ['captured'];
  // His end belongs to the survivors.
  const isSpared = member.id === step.campaign.nemesis && !(scope.foe && gangOf(step, scope.foe).survivors);
  rollOn(step, scope, 'serious-injury', { ...terms, without: isSpared ? [...without, 'dead', 'captured'] : without });
}

export const HARM_EFFECTS = {
  /** A roll for serious injury, away from any battle. */
  injure: toMember({}, (step, scope, member) => injure(step, scope, member)),

  die: toMember({}, (step, scope, member) => die(step, scope, member, keeperOfBody(step, scope))),

  /** It is lost, and its kit with it. */
  vanish: toMember({}, (_, __, member) => leave(member, 'gone')),

  scar: toMember({ id: z.string() }, (step, scope, member, { id }) => {
    const limb = id.replace(/-(smashed|destroyed)$/, '');
    const has = (scar: string) => member.scars.includes(scar);
    if ((has(id) && !REPEATING.includes(id)) || has(`${limb}-destroyed`))
      return tell(step, scope, 'It opens an old hurt, and leaves nothing new.');
    member.scars = [...member.scars.filter((old) => old !== `${limb}-smashed` && old !== `${limb}-bionic`), id];
    const { name, summary } = step.rules.market.traits[id];
    tell(step, scope, scarLine(name, summary));
  }),

  /** With no `days`, it lasts for one battle. */
  ail: toMember({ ...ailmentSchema.omit({ until: true }).shape, days: amount.optional() }, (step, _, member, given) => {
    const { name, changes, traits, boon, days } = given;
    const until = days === undefined ? {} : { until: step.campaign.day + rollFor(step, days) };
    ail(member, { name, changes, traits, ...until, ...(boon && { boon }) });
  }),

  /** A lasting change. */
  stat: toMember({ stat: STAT_KEY, by: z.union([z.int(), z.literal('half')]) }, (step, scope, member, { stat, by }) => {
    const was = member.sheet.stats[stat];
    const now =
      by === 'half'
        ? Math.ceil(was / 2)
        : Math.min(Math.max(was, maximaOf(step.rules.market, member.sheet)[stat]), modified(was, by));
    setStat(member, stat, now);
    tell(step, scope, `${member.sheet.name}’s ${STAT_NAMES[stat]} goes from ${was} to ${now}.`);
  }),

  /** It does nothing for so many days. `why` follows "is", as in "in jail". */
  absent: toMember({ why: z.string(), days: amount }, (step, _, member, { why, days }) => {
    member.absence = { why, until: step.campaign.day + 1 + rollFor(step, days) };
  }),

  hate: toMember({ whom: z.enum(['culprit', 'leader', 'gang']) }, (step, scope, member, { whom }) => {
    const foe = scope.foe ? gangOf(step, scope.foe) : gangOf(step, step.rules.rivals[0].id);
    const names = { culprit: scope.culprit, leader: leaderOf(step, foe.id)?.sheet.name, gang: foe.name };
    const hated = names[whom] ?? foe.name;
    const { sheet } = member;
    member.sheet = {
      ...sheet,
      skills: [...new Set([...sheet.skills, 'Hatred'])],
      hates: [...new Set([...sheet.hates, hated])].slice(-20),
    };
    tell(step, scope, `${sheet.name} now hates ${hated}.`);
  }),
};
