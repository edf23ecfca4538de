// A campaign's week as a forum post, with only what its reader knows.

import { polished } from '../../campaign/journal';
import { balanceOf } from '../../campaign/ledger';
import { placeOf } from '../../campaign/map/routes';
import { holdingsOf, kindOf } from '../../campaign/map/territories';
import { isAlive } from '../../campaign/members/queries';
import { SHEETS } from '../../campaign/pasting/weekly';
import { type Campaign, weekdayOf, weekOf } from '../../campaign/state/campaign';
import { type Game, gangOf, insist } from '../../campaign/step';
import { joinedSheets } from '../../gang/sheets/writeSheet';
import { type Markup, marked } from '../report/markup';
import { type Block, bold, italic, type Outline, paragraph } from '../report/post';
import { awaitedBlocks } from './awaited';
import { happenings } from './happenings';
import { holdingsBlocks } from './holdings';
import { moneyBlocks } from './money';
import { gangsOpenTo, listOf, type Reader, section } from './reader';
import { rivalsKnown } from './rivalsKnown';
import { campaignSheet } from './sheet';

export interface WeekScope {
  week: number;
  reader: Reader;
  dice?: boolean;
  sheets?: boolean;
}

/** The week that has just ended, or else the one under way. */
export const weekToReport = ({ day }: Campaign) => weekOf({ day: Math.max(0, day - 1) });

/** A campaign keeps only today's fighters and territories, which would mislead in a report of long ago. */
export const isRecent = (campaign: Campaign, week: number) => week >= weekOf(campaign) - 1;

export function weekReport(game: Game, { week, reader, dice = true }: WeekScope): Block[] {
  const { campaign } = game;
  insist(
    week >= 1 && week <= weekOf(campaign),
    `there is no week ${week}; this campaign is in week ${weekOf(campaign)}`,
  );
  const gangs = gangsOpenTo(game, reader);
  const own = typeof reader === 'object' ? gangs[0] : undefined;
  const view = own ? `As known to the ${own.name}` : reader === 'gm' ? 'For the GM only' : 'News of the sector';
  const news = happenings(game, { week, reader, dice });
  const today = `week ${weekOf(campaign)}, day ${weekdayOf(campaign) + 1}`;
  const standing = () => [
    ...section(`As things stand: ${today}`, [
      ...gangs.flatMap((gang) => holdingsBlocks(game, gang)),
      ...(reader === 'gm' ? [] : listOf([own ? 'What is known of rivals' : 'The gangs'], rivalsKnown(game, own))),
    ]),
    ...section(
      'Waiting for an answer',
      gangs.flatMap((gang) => awaitedBlocks(game, gang)),
    ),
  ];
  return [
    { kind: 'title', text: `${campaign.name}: week ${week}` },
    paragraph(italic(polished(game, view))),
    ...(news.length ? news : [paragraph('There is no news this week.')]),
    ...section(
      'Money',
      gangs.flatMap((gang) => moneyBlocks(game, gang, week)),
    ),
    ...(isRecent(campaign, week) ? standing() : []),
  ];
}

/** The GM is given those of the players' gangs, since the rivals' would run to many pages. */
function sheetMembers(game: Game, { week, reader, sheets = true }: WeekScope) {
  const gangs = gangsOpenTo(game, reader).filter(({ survivors }) => survivors || reader !== 'gm');
  return sheets && isRecent(game.campaign, week)
    ? game.campaign.members.filter((member) => isAlive(member) && gangs.some(({ id }) => id === member.gang))
    : [];
}

/** With a gang's bank and territories, in the form in which they are pasted. */
function sheetsHeading(game: Game, { reader }: WeekScope): Block[] {
  const heading = { kind: 'heading', text: SHEETS } as const;
  if (typeof reader !== 'object') return [heading];
  const { id, base } = gangOf(game, reader.gang);
  const territories = holdingsOf(game, id).map(
    (each): Outline => [
      [`${kindOf(game, each).name} in ${placeOf(game, each.place).name}${each.id === base ? ' (base)' : ''}`],
    ],
  );
  return [heading, paragraph(bold('Bank:'), ` ${balanceOf(game, id)}`), ...listOf([bold('Territories:')], territories)];
}

/** The post, and each sheet as plain lines. */
export function weekPreview(game: Game, scope: WeekScope) {
  const sheets = sheetMembers(game, scope).flatMap((member) =>
    listOf(
      [member.sheet.name],
      campaignSheet(game, member)
        .split('\n')
        .map((line) => [[line]]),
      'spoiler',
    ),
  );
  return [...weekReport(game, scope), ...(sheets.length ? sheetsHeading(game, scope) : []), ...sheets];
}

/** The sheets keep their own markup, so that they can be pasted back in. */
export function weekReportText(game: Game, scope: WeekScope, markup: Markup) {
  const sheets = sheetMembers(game, scope).map((member) => campaignSheet(game, member, markup));
  const post = marked([...weekReport(game, scope), ...(sheets.length ? sheetsHeading(game, scope) : [])], markup);
  return sheets.length ? `${post}\n${joinedSheets(sheets, markup)}` : post;
}
