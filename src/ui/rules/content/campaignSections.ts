// The campaign's part of the reference: its pages of the docs, and its tables as the game has them.
import page from '../../../../docs/campaign.md';
import settlementPage from '../../../../docs/settlement-week.md';
import { JOBS } from '../../../campaign/days/jobs';
import { PLANS } from '../../../campaign/days/plans';
import { XP } from '../../../campaign/fights/experience';
import type { CampaignRules } from '../../../campaign/rules';
import type { Table } from '../../../campaign/tables/table';
import { RANKS } from '../../../gang/ranks';
import { rowsOf, tableGroups } from '../../../present/campaign/tables';
import { plainly } from './pages';
import { type Passage, type Section, tabled } from './section';

const DEEDS: Record<keyof typeof XP, string> = {
  ganger: 'Taking out a ganger or a Juve',
  champion: 'Taking out a Heavy, a champion or a hero',
  leader: 'Taking out a leader',
  mutant: 'Taking out a mutant',
  monster: 'Taking out a monster',
  legendary: 'Taking out a legendary creature',
  xenos: 'Taking out an ork',
  legendaryXenos: 'Taking out the ork boss',
  vehicle: 'Wrecking a vehicle',
  trainingKill: 'Taking out anything on a Training Day',
  unscathed: 'Never going Down',
  badass: 'Badass of the Battle',
  victory: 'Sharing in a victory',
  leadership: 'Leading a victory',
  duel: 'Beating WS 4 or more in single combat',
  rescue: 'Freeing a prisoner',
  turf: 'Taking or holding a territory',
};

/** Every entry of the game's, in the page's words where it has them. */
const completed = (entries: Record<string, { name: string; summary: string }>) => (rows: string[][]) =>
  Object.values(entries).map(({ name, summary }) => rows.find(([first]) => first === name) ?? [name, summary]);

/** By a table's first heading. */
const FROM_THE_GAME: Record<string, (rows: string[][]) => string[][]> = {
  Job: completed(JOBS),
  Plan: completed(PLANS),
  'Experience for': () => Object.entries(XP).map(([deed, points]) => [DEEDS[deed as keyof typeof XP], String(points)]),
};

function withGamesRows(passage: Passage): Passage {
  const { table } = passage;
  return table
    ? { ...passage, table: { ...table, rows: FROM_THE_GAME[table.head[0]]?.(table.rows) ?? table.rows } }
    : passage;
}

const shown = (section: Section) => plainly({ ...section, passages: section.passages.map(withGamesRows) });

function tableSection(rules: CampaignRules, table: Table, within: string): Section {
  const rows = rowsOf(rules, table);
  const isTold = rows.some(({ text }) => text);
  const head = [table.die, 'Chance', 'Result'];
  const cells = rows.map(({ on, row, odds, chance, text }) => [
    on,
    `${chance} (${odds})`,
    isTold ? `**${row.name.replace(/[^.!?]$/, '$&.')}** ${text}` : row.name,
  ]);
  return {
    title: `${table.name} (${table.die})`,
    within,
    passages: [
      { text: '', table: { head, rows: cells } },
      ...(table.ruling ? [{ text: table.ruling, mark: 'Ruling' as const }] : []),
    ],
  };
}

const CHANCES = 'Each chance is exact, and is before any modifier or second roll.';

export function campaignSections(rules: CampaignRules): Section[] {
  const [settlement, ...settlementParts] = settlementPage.map(shown);
  const tables = tableGroups(rules, `${settlement.title} tables`).flatMap(({ title, tables }) => [
    { title, passages: [{ text: CHANCES }] },
    ...tables.map(([, table]) => tableSection(rules, table, title)),
  ]);
  return [
    ...page.map(shown),
    tabled('Territories', 'Each pays its income once a week, to a fighter who collects it.', {
      head: ['Territory', 'Income', 'Special rule'],
      rows: rules.territories.map(({ name, income, rule = '' }) => [name, income, rule]),
    }),
    tabled('Ranks', 'Each new rank rolls once on the advance table.', {
      head: ['Experience', 'Rank'],
      rows: RANKS.map(({ experience, name }) => [`${experience}+`, name]),
    }),
    settlement,
    ...settlementParts.map((section) => ({ ...section, within: settlement.title })),
    ...tables,
  ];
}
