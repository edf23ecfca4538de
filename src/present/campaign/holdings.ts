// What a gang has today. All of it is the gang's own business.
import { daysToStrike, planText } from '../../campaign/days/plans';
import { prisonOf } from '../../campaign/gangs/captives';
import { namesOf, polished, thrones } from '../../campaign/journal';
import { placeOf } from '../../campaign/map/routes';
import { holdingsOf, kindOf, knowsOf, territoryName } from '../../campaign/map/territories';
import { wareName } from '../../campaign/members/kit';
import { captivesOf, ratingOf, rosterOf } from '../../campaign/members/queries';
import type { Gang, Offer, Territory } from '../../campaign/state/gang';
import type { Member } from '../../campaign/state/member';
import { type Game, gangOf, playerOf } from '../../campaign/step';
import { capitalised, counted } from '../../content/words';
import { rankOf } from '../../gang/ranks';
import { tallied } from '../../gang/sheets/writeSheet';
import { type Block, bold, type Outline, paragraph } from '../report/post';
import { gangSpan, listOf, sentences } from './reader';

export const outlawText = ({ outlaw, bounty }: Gang) =>
  sentences(
    outlaw && 'Outlawed.',
    bounty && `The Guild pays ${bounty.fighter} a head, and ${bounty.leader} for the leader.`,
  );

function memberItem(game: Game, { sheet, owner, place, scars, ailments, absence }: Member): Outline {
  const player = game.campaign.mode === 'gm' && owner ? ` (${playerOf(game, owner).name})` : '';
  const hurts = [...scars.map((id) => game.rules.market.traits[id].name), ...ailments.map(({ name }) => name)];
  const standing = sheet.experience === undefined ? sheet.role : `${rankOf(sheet.experience)}, ${sheet.experience} XP`;
  const text = sentences(
    `${player}: ${sheet.leader ? 'leader, ' : ''}${standing}, in ${placeOf(game, place).name}.`,
    absence && `${capitalised(absence.why)}.`,
    hurts.length && `${tallied(hurts)}.`,
  );
  return [[bold(sheet.name), text]];
}

function territoryItem(game: Game, gang: Gang, territory: Territory): Outline {
  const text = sentences(
    `${capitalised(territoryName(game, territory))}: ${kindOf(game, territory).income} a week.`,
    gang.base === territory.id && 'The base.',
    territory.once && 'It will pay only once.',
  );
  return [[text]];
}

function captiveItem(game: Game, gang: Gang, member: Member): Outline[] {
  const { captivity, sheet } = member;
  if (!captivity) return [];
  const prison = prisonOf(game, member);
  const where = prison && knowsOf(game, gang, prison) ? ` at ${territoryName(game, prison)}` : '';
  const who =
    member.gang === gang.id
      ? ` is held by the ${gangOf(game, captivity.by).name}${where}.`
      : ` of the ${gangOf(game, member.gang).name} is held${where}.`;
  return [
    [
      [
        bold(sheet.name),
        sentences(polished(game, who), captivity.ransom && `The ransom is ${thrones(captivity.ransom)}.`),
      ],
    ],
  ];
}

function offerItem(game: Game, { name, lots }: Offer): Outline {
  if (lots.length === 1) return [[bold(wareName(game, lots[0].ware)), `: ${thrones(lots[0].price)}`]];
  return [[bold(name), `, one of: ${lots.map(({ ware, price }) => `${wareName(game, ware)} ${price}`).join(', ')}`]];
}

export function holdingsBlocks(game: Game, gang: Gang): Block[] {
  const { members, plans } = game.campaign;
  const captives = listOf(
    ['Captives'],
    [...members.filter((member) => member.gang === gang.id), ...captivesOf(game, gang.id)].flatMap((member) =>
      captiveItem(game, gang, member),
    ),
  );
  if (gang.fallen) return [paragraph(gangSpan(gang), ': finished.'), ...captives];
  const roster = rosterOf(game, gang.id);
  const summary = sentences(
    `: ${counted(roster.length, 'member')}, rating ${ratingOf(game, gang.id)}.`,
    !gang.noticed && 'The sector has not yet noticed them.',
    outlawText(gang),
    ...game.rules.hooks.flatMap((hooks) => hooks.standing?.(game, gang) ?? []),
  );
  const stash = tallied(gang.stash.map((ware) => wareName(game, ware)).sort());
  return [
    paragraph(gangSpan(gang), summary),
    ...listOf(
      ['Fighters'],
      roster.map((member) => memberItem(game, member)),
      gang.computer ? 'spoiler' : 'list',
    ),
    ...listOf(
      ['Territories'],
      holdingsOf(game, gang.id).map((territory) => territoryItem(game, gang, territory)),
    ),
    ...captives,
    ...listOf(
      ['On their way'],
      plans
        .filter((plan) => plan.gang === gang.id)
        .map((plan) => [
          [
            `${capitalised(polished(game, planText(game, plan)))}, ${counted(daysToStrike(game, plan), 'day')} off: ${namesOf(game, plan.party)}.`,
          ],
        ]),
    ),
    ...(stash ? [paragraph(`In the stash: ${stash}.`)] : []),
    ...listOf(
      ['Rare offers, until the week ends'],
      (gang.market?.offers ?? []).map((offer) => offerItem(game, offer)),
    ),
  ];
}
