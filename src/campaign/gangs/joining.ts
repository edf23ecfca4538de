// The survivors may give up their name, and serve another gang.
import { announce, tell } from '../journal';
import { balanceOf, pay } from '../ledger';
import { handOver, holdingsOf } from '../map/territories';
import { stow } from '../members/kit';
import { captivesOf, gangersOf, isAlive, isFighting, leaderOf, rosterOf, statOf } from '../members/queries';
import { freeName } from '../members/recruits';
import { weekOf } from '../state/campaign';
import type { Gang } from '../state/gang';
import { blankRota } from '../state/member';
import { type Game, gangOf, insist, rollFor, type Step, setTally } from '../step';
import { disband } from './ending';
import { playersOf } from './leadership';
import { grudgeOf } from './standing';

/** What a gang that the computer leads pays a player each week, for each fighter. */
export const WAGE = 15;

function merge(step: Step, gang: Gang, host: Gang) {
  const players = playersOf(step, gang.id);
  for (const member of step.campaign.members.filter((each) => each.gang === gang.id && isAlive(each))) {
    const sheet = { ...member.sheet, leader: false, name: freeName(step, host, member.sheet.name) };
    Object.assign(member, { gang: host.id, sheet, rota: blankRota(), lastRota: blankRota(), errand: null });
  }
  for (const captive of captivesOf(step, gang.id)) captive.captivity &&= { ...captive.captivity, by: host.id };
  gang.base = null;
  for (const territory of holdingsOf(step, gang.id)) handOver(step, territory, host);
  const share = Math.floor(balanceOf(step, gang.id) / Math.max(1, players.length));
  for (const player of players) {
    pay(step, gang.id, player.id, share, 'Share of the bank');
    Object.assign(player, { gang: host.id, vote: null });
  }
  pay(step, gang.id, host.id, balanceOf(step, gang.id), 'What was left in the bank');
  stow(host, gang.stash);
  gang.stash = [];
  host.survivors = true;
  host.knows = [...new Set([...host.knows, ...gang.knows])];
  host.sightings = { ...host.sightings, ...gang.sightings };
  disband(step, gang);
}

/** Who speaks for the gang, and the most that it may roll on 2D6. */
export function pleaTo(game: Game, gang: Gang, host: Gang) {
  const voice = leaderOf(game, gang.id) ?? gangersOf(game, gang.id)[0];
  return { voice, need: statOf(game, voice, 'ld') - grudgeOf(host, gang.id) };
}

/** The leader tests Leadership, less the other gang's grudge. It may ask once a week. */
export function askToJoin(step: Step, command: { gang: string; host: string }) {
  const { campaign, rules } = step;
  const [gang, host] = [gangOf(step, command.gang), gangOf(step, command.host)];
  insist(gangersOf(step, gang.id).length, 'Nobody is free to ask.');
  insist(host !== gang && host.computer && !host.fallen, 'Only a rival gang can be joined.');
  insist(!rules.rivals.find(({ id }) => id === host.id)?.closed, `The ${host.name} take in nobody.`);
  insist(!rosterOf(step, gang.id).some((member) => isFighting(step, member)), 'A fight has yet to be settled.');
  insist(!campaign.choices.some(({ scope }) => scope.gang === gang.id), 'A choice is still waiting.');
  insist(!campaign.plans.some((plan) => plan.gang === gang.id), 'A party is still out. Call it off first.');
  insist(gang.tallies.asked !== weekOf(campaign), 'The gang has already asked once this week.');
  const { voice, need } = pleaTo(step, gang, host);
  const total = rollFor(step, '2D6');
  const roll = { label: `Leadership ${need} or less`, die: '2D6', total };
  setTally(gang, 'asked', weekOf(campaign));
  if (total > need)
    return tell(step, { gang: gang.id }, `The ${host.name} laugh ${voice.sheet.name} out of the room.`, {
      roll,
      tone: 'bad',
    });
  announce(step, `The ${gang.name} give up their name, and join the ${host.name}.`, {
    roll,
    notable: true,
    ...(!gang.noticed && { seenBy: [gang.id, host.id] }),
  });
  merge(step, gang, host);
}
