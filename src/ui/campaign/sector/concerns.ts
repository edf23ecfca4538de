// What the briefing has to say beyond the week's usual jobs.
import { HOMELESS_WEEKS } from '../../../campaign/gangs/ending';
import { nemesisGangOf, PARDON } from '../../../campaign/gangs/standing';
import { thrones } from '../../../campaign/journal';
import { fighterOf, hasHands, ratingOf } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { type Game, gangOf } from '../../../campaign/step';
import { isHandWeapon, isNatural } from '../../../content/arms';
import { counted, listed } from '../../../content/words';

import type { CampaignTab } from '../context';
import { dateText } from '../parts/dates';
import { underOrders } from '../parts/underOrders';

export interface Concern {
  text: string;
  /** Where it is put right. */
  remedy?: { name: string; tab: CampaignTab; focus?: string };
}

/** An injury may leave a fighter with weapons that it cannot hold. */
const isUnarmed = (game: Game, member: Member) =>
  hasHands(game, member) &&
  !fighterOf(game, member).weapons.some((weapon) => isHandWeapon(weapon) && !isNatural(weapon));

/** The gravest first. */
export function concernsOf(game: Game, id: string): Concern[] {
  const gang = gangOf(game, id);
  const unarmed = underOrders(game, id).filter((member) => isUnarmed(game, member));
  const weeksLeft = HOMELESS_WEEKS - (gang.tallies.homeless ?? 0);
  const deadline = weeksLeft > 1 ? `within ${counted(weeksLeft, 'week')}` : 'this week';
  const concerns: (Concern | false)[] = [
    !gang.base &&
      gang.survivors && { text: `The gang has no territory. Find or take one ${deadline}, or it breaks up.` },
    gang.outlaw &&
      !gang.computer && {
        text: `Gelttown is shut to outlaws. A pardon costs ${thrones(PARDON)}.`,
        remedy: { name: 'Pardon', tab: 'rivals' },
      },
    unarmed.length > 0 && {
      text: `${listed(unarmed.map(({ sheet }) => sheet.name))} ${unarmed.length > 1 ? 'have' : 'has'} no weapon to use.`,
      remedy: { name: 'Arm', tab: 'gang', focus: unarmed[0].id },
    },
  ];
  return concerns.filter((concern) => concern !== false);
}

/** How the gang compares with Grimm's, by what it has seen of them and no more. */
export function measureOf(game: Game, id: string) {
  const seen = gangOf(game, id).sightings[nemesisGangOf(game).id];
  if (!seen) return 'Scout his gang to learn how far you have to go.';
  const [theirs, ours] = [seen.rating, ratingOf(game, id)].map((rating) => rating.toLocaleString('en-GB'));
  return `His gang’s rating was ${theirs} in ${dateText(seen).toLowerCase()}. Yours is ${ours}.`;
}
