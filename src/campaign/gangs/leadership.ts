// A gang with no leader elects one. A leader can be unseated only by a challenge.

import { z } from '../../content/zod';
import { LEADER_LD } from '../../gang/fighterRules';
import { offer } from '../choices';
import { effect, toMember } from '../effects/run';
import { sideOf, startFight } from '../fights/fights';
import { tell } from '../journal';
import { fighterOf, gangersOf, leaderOf, statOf, whyIdle, worthOf } from '../members/queries';
import { weekOf } from '../state/campaign';
import type { Gang } from '../state/gang';
import type { Member } from '../state/member';
import { type Game, gangOf, insist, memberOf, playerOf, refuseFor, type Step, setTally } from '../step';
import { endCampaign } from './ending';

/** Where nobody has the Leadership that the book asks for, the highest will do. */
export function candidatesOf(game: Game, gang: string) {
  const gangers = gangersOf(game, gang);
  const least = Math.min(LEADER_LD, Math.max(...gangers.map((member) => statOf(game, member, 'ld'))));
  return gangers.filter((member) => statOf(game, member, 'ld') >= least);
}

export const playersOf = ({ campaign }: Pick<Game, 'campaign'>, gang: string) =>
  campaign.players.filter((player) => player.gang === gang && !player.left);

export function crown(step: Step, member: Member) {
  const gang = gangOf(step, member.gang);
  for (const other of step.campaign.members)
    if (other.gang === gang.id && other.sheet.leader) other.sheet = { ...other.sheet, leader: false };
  member.sheet = { ...member.sheet, leader: true, named: true };
  if (member.owner) gang.computer = false;
  for (const player of playersOf(step, gang.id)) player.vote = null;
  const text = `${member.sheet.name} now leads the ${gang.name}.`;
  tell(step, { gang: gang.id, member: member.id }, text, { tone: 'good', notable: true });
}

function insistOnFit(game: Game, member: Member) {
  const reason = `A leader needs Leadership ${LEADER_LD}, or the highest in the gang.`;
  insist(candidatesOf(game, member.gang).includes(member), reason);
}

/** A GM's players vote. Anywhere else the choice is made at once. */
export function seeToSuccession(step: Step, gang: Gang) {
  if (leaderOf(step, gang.id) || (!gang.computer && step.campaign.mode === 'gm')) return;
  const prompt = 'Who is to lead the gang?';
  if (step.campaign.choices.some((choice) => choice.prompt === prompt && choice.scope.gang === gang.id)) return;
  const options = candidatesOf(step, gang.id).map((member) => ({
    label: member.sheet.name,
    hint: `${member.sheet.role}, Leadership ${fighterOf(step, member).stats.ld}. The gang tests its nerve on this.`,
    appeal: 1000 * statOf(step, member, 'ld') + worthOf(step, member),
    effects: [{ do: 'crown', member: member.id }],
  }));
  offer(step, { gang: gang.id }, prompt, options);
}

export const LEADERSHIP_COMMANDS = {
  /** More than half of a gang's players must agree. */
  vote(step: Step, command: { player: string; member: string }) {
    const [player, member] = [playerOf(step, command.player), memberOf(step, command.member)];
    const leader = leaderOf(step, player.gang);
    const voters = playersOf(step, player.gang);
    const isOwnAffair = !gangOf(step, player.gang).computer && voters.length === 1;
    insist(member.gang === player.gang && !player.left, `${player.name} has no vote in that gang.`);
    insist(member !== leader, `${member.sheet.name} already leads.`);
    insist(
      leader?.fate !== 'free' || isOwnAffair,
      `${leader?.sheet.name} leads, and can be unseated only by a challenge.`,
    );
    insistOnFit(step, member);
    player.vote = member.id;
    if (voters.length > 1) tell(step, { gang: player.gang }, `${player.name} votes for ${member.sheet.name}.`);
    if (2 * voters.filter(({ vote }) => vote === member.id).length > voters.length) crown(step, member);
  },

  challenge(step: Step, command: { member: string }) {
    const member = memberOf(step, command.member);
    const leader = leaderOf(step, member.gang);
    insist(leader && leader !== member, 'There is no leader to challenge.');
    refuseFor(whyIdle(step, member) ?? whyIdle(step, leader));
    insistOnFit(step, member);
    insist(member.tallies.challenged !== weekOf(step.campaign), 'A fighter may make one challenge a week.');
    setTally(member, 'challenged', weekOf(step.campaign));
    const [name, scope] = [member.sheet.name, { gang: member.gang, member: leader.id }];
    tell(step, scope, `${name} challenges ${leader.sheet.name} for the gang.`, { notable: true });
    offer(step, scope, `${name} challenges ${leader.sheet.name}. How does the leader answer?`, [
      {
        label: 'Fight a duel',
        hint: 'The winner leads. Injuries are real.',
        effects: [{ do: 'duel', with: member.id }],
      },
      { label: 'Step down', effects: [{ do: 'crown', member: member.id }] },
    ]);
  },
};

export const LEADERSHIP_EFFECTS = {
  crown: effect({ member: z.string() }, (step, { gang }, given) => {
    const member = gangersOf(step, gang).find(({ id }) => id === given.member);
    if (!member) return;
    const isUsurper = member.owner && leaderOf(step, gang)?.id === step.campaign.nemesis;
    crown(step, member);
    if (isUsurper) endCampaign(step, true, `${member.sheet.name} has thrown down Stavos Grimm, and taken his gang.`);
  }),

  duel: toMember({ with: z.string() }, (step, { gang }, leader, given) => {
    const challenger = gangersOf(step, gang).find(({ id }) => id === given.with);
    if (!challenger) return;
    const alone = (member: Member) => ({ ...sideOf(step, gang, [member.id]), name: member.sheet.name });
    startFight(
      step,
      { gang, member: challenger.id, place: leader.place },
      {
        name: 'Duel for the gang',
        scenario: 'shoot-out',
        sides: [alone(challenger), alone(leader)],
        sporting: true,
        won: [{ do: 'crown', member: challenger.id }],
        lost: [{ do: 'note', text: 'The challenge has failed, and the leader stays.' }],
      },
    );
  }),
};
