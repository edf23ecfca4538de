import type { FighterFile } from '../../content/gang';
import { fighterFileSchema } from '../../content/gang';
import { findNamed } from '../../content/names';
import { parse } from '../../content/parse';
import type { Profile } from '../../content/profile';
import { STAT_NAMES } from '../../content/words';
import { creationOf } from '../../gang/creation';
import { candidateOf, isHeavy } from '../../gang/fighterRules';
import { MAX_HEAVIES } from '../../gang/legality';
import { pick, type Recruit } from '../../gang/muster';
import { fighterOfProfile } from '../../gang/profiles';
import { run } from '../effects/run';
import { tell, thrones } from '../journal';
import { payerFor, spend } from '../ledger';
import type { Gang } from '../state/gang';
import { blankRota, type Member } from '../state/member';
import { type Game, gangOf, insist, newId, oneAmong, rollFor, type Step } from '../step';
import { rollOn } from '../tables/rolling';
import { hasHands, isAlive, isNameTaken } from './queries';

export const MOST_MEMBERS = 40;
export const GUIDE = 'ratskin-scout';

/** The book prints none for its gangs' fighters. */
const EXPERIENCE_BY_ROLE: [RegExp, number][] = [
  [/^juv/i, 0],
  [/leader|boss|thane|confessor/i, 281],
  [/hero|nob/i, 201],
  [/champion|foreman|deacon/i, 121],
  [/./, 51],
];

export function enrol(step: Step, gang: Gang, sheet: FighterFile, owner: string | null = null, scars: string[] = []) {
  const experience = sheet.experience ?? EXPERIENCE_BY_ROLE.find(([role]) => role.test(sheet.role))?.[1] ?? 0;
  const member: Member = {
    id: newId(step, 'm'),
    gang: gang.id,
    owner,
    sheet: { ...sheet, experience, name: freeName(step, gang, sheet.name) },
    scars,
    ailments: [],
    place: gang.home,
    fate: 'free',
    rota: blankRota(),
    lastRota: blankRota(),
    errand: null,
    tallies: {},
  };
  step.campaign.members.push(member);
  return member;
}

export function freeName(game: Game, gang: Gang, wanted: string) {
  let name = wanted;
  for (let number = 2; isNameTaken(game, gang.id, name); number++) name = `${wanted.slice(0, 55)} ${number}`;
  return name;
}

/** A name and a look in the gang's own style. */
export function freshFace(step: Step, gang: Gang) {
  const { names, wardrobe } = step.rules.stockOf(gang.stock);
  const unused = names.filter((name) => !isNameTaken(step, gang.id, name));
  return { name: oneAmong(step, unused.length ? unused : names), look: oneAmong(step, wardrobe.looks) };
}

/** In a solo campaign, a new member is the player's. In a GM's it is the gang's. */
export const ownerForRecruits = ({ campaign }: Game, gang: Gang) =>
  campaign.mode === 'solo' ? (campaign.players.find((player) => player.gang === gang.id)?.id ?? null) : null;

const living = ({ campaign }: Game, gang: Gang) =>
  campaign.members.filter((member) => member.gang === gang.id && isAlive(member));
export const hasRoom = (game: Game, gang: Gang) => living(game, gang).length < MOST_MEMBERS;
export const heaviesIn = (game: Game, gang: Gang) =>
  living(game, gang).filter(({ sheet }) => isHeavy(candidateOf(game.rules.market, sheet))).length;

/** A follower from a built-in gang's ranks that costs no more than this. */
export function drawRecruit(step: Step, stock: string, budget: number, heavies = true): Recruit | undefined {
  const recruits = step.rules
    .stockOf(stock)
    .recruits.filter(({ profile, cost }) => profile.share && cost <= budget && (heavies || !profile.heavy));
  // The fuller the purse, the dearer the hire.
  const chanceOf = ({ profile, weight, cost }: Recruit) =>
    profile.share * weight * (budget > 2 * cost ? cost : cost / 2);
  const random = () => (step.dice.roll(1000) - 0.5) / 1000;
  return recruits.length ? pick(random, recruits, chanceOf) : undefined;
}

export function sheetOfRecruit(step: Step, gang: Gang, { profile, variant }: Recruit) {
  const face = freshFace(step, gang);
  return fighterOfProfile(profile, variant, {
    name: profile.character ? profile.name : face.name,
    look: profile.look ?? face.look,
    named: profile.leads || gang.survivors,
  });
}

export const hiresOf = ({ rules }: Pick<Game, 'rules'>): Profile[] =>
  rules.market.profiles.filter(({ origin, id }) => origin === 'hire' || id === GUIDE);

export interface Hire {
  gang: string;
  profile: string;
  name?: string;
  look?: FighterFile['look'];
  /** The player who pays, and whose fighter it is. */
  purse?: string;
}

export const MOST_OWNED = 3;

export const lookOfRecruit = ({ look, stats }: Profile, face: FighterFile['look']): FighterFile['look'] =>
  look ?? { ...face, ...(stats.t > 4 && { build: 'squat' }) };

/** A recruit's free advances are rolled. One that a book makes in its own way rolls its die, and chooses skills. */
export function hire(step: Step, { purse, ...command }: Hire) {
  const gang = gangOf(step, command.gang);
  const profile = findNamed(hiresOf(step), 'kind of recruit', command.profile);
  insist(hasRoom(step, gang), `A gang may have ${MOST_MEMBERS} members.`);
  insist(!profile.heavy || heaviesIn(step, gang) < MAX_HEAVIES, `A gang may have only ${MAX_HEAVIES} Heavies.`);
  insist(!command.name || !isNameTaken(step, gang.id, command.name), `The gang has already had a ${command.name}.`);
  const owned = living(step, gang).filter((member) => member.owner === purse && hasHands(step, member)).length;
  insist(step.campaign.mode === 'solo' || owned < MOST_OWNED, `A player may have ${MOST_OWNED} fighters.`);
  const face = freshFace(step, gang);
  const look = command.look ?? lookOfRecruit(profile, face.look);
  const sheet = parse(fighterFileSchema, { ...fighterOfProfile(profile), name: command.name || face.name, look });
  spend(step, payerFor(step, gang, purse), profile.cost ?? 0, `Hired ${sheet.name}`);
  const member = enrol(step, gang, sheet, purse ?? ownerForRecruits(step, gang));
  const scope = { gang: gang.id, member: member.id };
  tell(step, scope, `${sheet.name} joins as a ${profile.name} for ${thrones(profile.cost ?? 0)}.`, { tone: 'good' });
  const creation = creationOf(step.rules.market, profile);
  if (!creation) return rollOn(step, scope, 'advance', { times: profile.freeAdvances });
  const roll = { label: STAT_NAMES[creation.rolled.stat], die: 'D6', total: rollFor(step, 'D6') };
  member.sheet = creation.withRoll(member.sheet, roll.total);
  tell(step, scope, `${sheet.name}’s ${roll.label}: ${creation.rollOf(member.sheet).working}.`, { roll });
  run(step, scope, [{ do: 'chooseSkill', times: profile.freeAdvances }]);
}
