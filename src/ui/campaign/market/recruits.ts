import { enrol, freshFace, hiresOf, lookOfRecruit } from '../../../campaign/members/recruits';
import type { Gang } from '../../../campaign/state/gang';
import type { Game } from '../../../campaign/step';
import { fighterOfProfile } from '../../../gang/profiles';
import { openDice, seededDice } from '../../../rules/dice';

/** Who is in the hiring hall. They join a copy of the gang, with dice of its own, so that no two share a name. */
export function recruitsFor(game: Game, gang: Gang) {
  const members = game.campaign.members.filter((member) => member.gang === gang.id);
  const dice = openDice(seededDice(`${game.campaign.seed} ${members.length}`));
  const hall = { ...game, campaign: { ...game.campaign, members }, dice };
  return hiresOf(game).map((profile) => {
    const { name, look } = freshFace(hall, gang);
    const file = fighterOfProfile(profile, undefined, { name, look: lookOfRecruit(profile, look) });
    enrol(hall, gang, file);
    return { profile, file };
  });
}
