// What a party is told before it sets out.
import { CIRCUIT, FREEDOM_LIFT, type Scheme } from '../../../campaign/days/plans';
import { prisonOf } from '../../../campaign/gangs/captives';
import { nemesisGangOf, OUTLAW_BOUNTY, PARDON } from '../../../campaign/gangs/standing';
import { thrones } from '../../../campaign/journal';
import { balanceOf } from '../../../campaign/ledger';
import { GELTTOWN } from '../../../campaign/map/routes';
import { kindOf } from '../../../campaign/map/territories';
import { readyIn } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import type { Plan } from '../../../campaign/state/waiting';
import { type Game, gangOf, memberOf, territoryOf } from '../../../campaign/step';
import { counted } from '../../../content/words';
import { dateText } from '../parts/dates';

/** A plan that has yet to be given a party. */
export type Aim = Omit<Plan, 'id' | 'gang' | 'party'>;

export const raceAim = (foe: string): Aim => ({ kind: 'race', foe, place: CIRCUIT, stake: 0 });
export const escapeAim = (game: Game): Aim => ({ kind: 'escape', foe: nemesisGangOf(game).id, place: FREEDOM_LIFT });

export function rescueAim(game: Game, captive: Member): Aim {
  const [captor, prison] = [gangOf(game, captive.captivity?.by), prisonOf(game, captive)];
  const place = prison?.place ?? captor.home;
  return { kind: 'rescue', foe: captor.id, place, territory: prison?.id, captive: captive.id };
}

/** A party has set out, or is at the cage. */
export const isRescueAfoot = ({ campaign }: Game, { id }: Member) =>
  campaign.plans.some(({ captive }) => captive === id) || campaign.fights.some(({ prisoner }) => prisoner === id);

export function prizeOf(game: Game, aim: Aim) {
  const foe = gangOf(game, aim.foe);
  const isBase = foe.base === aim.territory;
  const income = () => kindOf(game, territoryOf(game, aim.territory)).income;
  const grimm = foe === nemesisGangOf(game) ? ' If Stavos Grimm is at home, he is yours, and so is the campaign.' : '';
  switch (aim.kind) {
    case 'raid':
      return `A strongbox carried home loots it for ${income()} thrones, and wrecking the machines burns it down. Rout them, and you choose.${isBase ? ' A quarter of their bank and stash comes too.' : ''}`;
    case 'assault':
      return `It is yours, and pays ${income()} a week.${isBase ? ` Half of their bank and stash comes too.${grimm}` : ''}`;
    case 'rescue':
      return `${memberOf(game, aim.captive).sheet.name} goes free.`;
    case 'hit-and-run':
      return 'Each of their territories there loses a collection.';
    case 'ambush':
      return 'Experience, and whoever you capture. If none of them is there, nothing happens.';
    case 'race':
      return `${aim.stake ? `${thrones(aim.stake)} from the loser${aim.unsanctioned ? '' : ', less a fifth to the Guild'}.` : 'Experience alone, with no stake.'} Nobody is captured.`;
    case 'escape':
      return 'The campaign is won. Lose, and the vase is gone.';
  }
}

export function oppositionTo(game: Game, gang: string, aim: Aim) {
  if (aim.kind === 'escape') return 'Hunters, who outnumber the party by D3.';
  const [foe, seen] = [gangOf(game, aim.foe), gangOf(game, gang).sightings[aim.foe]];
  const count = seen
    ? `${dateText(seen)}: ${counted(seen.fighters.length, 'fighter')} in all, rating ${seen.rating.toLocaleString('en-GB')}.`
    : 'Nobody has scouted their numbers.';
  if (aim.kind === 'race') return `Up to three of their riders. ${count}`;
  const where =
    foe.home === aim.place
      ? 'Their base is here, so expect most of the gang.'
      : 'Their base is elsewhere, so only those who are here on the day will fight.';
  return `${where} ${count}`;
}

export function cautionsFor(game: Game, { gang: id, party, ...aim }: Aim & Pick<Scheme, 'gang' | 'party'>) {
  const gang = gangOf(game, id);
  const isAttack = aim.kind !== 'race' && aim.kind !== 'escape';
  const isStripped = readyIn(game, id).every((member) => party.includes(member.id));
  return [
    aim.place === GELTTOWN &&
      !gang.outlaw &&
      `Violence in Gelttown means outlawry: its shops close to you, and each head is worth ${thrones(OUTLAW_BOUNTY.fighter)}. A pardon costs ${PARDON}.`,
    isAttack &&
      !gang.noticed &&
      aim.foe === nemesisGangOf(game).id &&
      'Fighting his gang tells Stavos Grimm that you are alive.',
    aim.unsanctioned && 'The Guild may outlaw a gang that races without its blessing.',
    isStripped &&
      gang.noticed &&
      aim.place !== gang.home &&
      `Nobody will be left to guard the base. A raid on it would take a quarter of the stash, and of the ${thrones(balanceOf(game, id))} in the bank.`,
  ].flatMap((caution) => caution || []);
}
