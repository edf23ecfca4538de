// Who in a gang is best at what.
import { bestOf, checkFor } from '../../../campaign/checks';
import { fighterOf } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import type { Game } from '../../../campaign/step';
import { findNamed } from '../../../content/names';
import { levelOf } from '../../../gang/levels';
import { SCORE_NAMES, type Score, scoreOf } from '../characters/scores';

/** A characteristic, with +1 for each level of a skill. */
export interface Talent {
  score: Score;
  skill: string;
}

export const levelIn = (game: Game, member: Member, skill: string) => levelOf(fighterOf(game, member), skill);

export const bestLevel = (game: Game, members: readonly Member[], skill: string) =>
  Math.max(0, ...members.map((member) => levelIn(game, member, skill)));

export const talentName = ({ rules }: Game, { score, skill }: Talent) =>
  `${SCORE_NAMES[score]} and ${findNamed(rules.market.skills, 'skill', skill).name}`;

export const checkOf = (game: Game, member: Member, talent: Talent) =>
  checkFor(member, talentName(game, talent), scoreOf(member.sheet, talent.score) + levelIn(game, member, talent.skill));

export const bestCheck = (game: Game, members: readonly Member[], talent: Talent) =>
  bestOf(members.map((member) => checkOf(game, member, talent)));
