// The campaign's tables as people read them, with each row's exact chance.
import type { CampaignRules } from '../../campaign/rules';
import type { Effect } from '../../campaign/state/effect';
import type { Option } from '../../campaign/state/waiting';
import { type Row, rowAt, type Table } from '../../campaign/tables/table';
import type { Stats } from '../../content/gang';
import { groupedBy } from '../../content/groupedBy';
import { capitalised, STAT_NAMES } from '../../content/words';
import { openDice, scriptedDice, seededDice } from '../../rules/dice';
import { rollExpression } from '../../rules/diceExpression';
import { CORE_RULES } from '../../ruleset/campaignRules';
import { percent } from '../wording';

/** The total of each way that the dice can fall. */
function totalsOf(die: string) {
  const dice = openDice(seededDice(die));
  const sizes: number[] = [];
  rollExpression(die, { ...dice, roll: (sides) => sizes.push(sides) && 1 });
  const falls = sizes.reduce<number[][]>(
    (sofar, sides) => sofar.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1])),
    [[]],
  );
  return falls.map((faces) => rollExpression(die, openDice(scriptedDice(faces))).total);
}

const STAND_INS: Record<string, string> = {
  name: 'the fighter',
  party: 'the party',
  foe: 'rivals',
  place: 'the settlement',
  ware: 'item',
  second: 'second gun',
  price: 'the price',
  half: 'half price',
};

const impersonal = (text: string) =>
  text.replace(/\{(\w+)\}/g, (_, key: string, at: number) => {
    const words = STAND_INS[key] ?? key;
    return /(^|[.!?]”? )$/.test(text.slice(0, at)) ? capitalised(words) : words;
  });

/** What a row's own words may leave out. Other effects are plain from those. */
function gistOf(rules: CampaignRules, effect: Effect): string[] {
  const { table, times, id, amount, name, stat, effects, options } = effect;
  switch (effect.do) {
    case 'roll':
      return [`Roll ${times ? `${times} times ` : ''}on ${rules.tables[String(table)].name}.`];
    case 'scar':
      return [rules.market.traits[String(id)].summary];
    case 'thrones':
      return [`${String(amount).replace('-', '−').replace('x', '×')} thrones.`];
    case 'experience':
      return [`${amount} XP.`];
    case 'injure':
      return ['Roll for serious injury.'];
    case 'creatures':
    case 'strangers':
    case 'rivals':
      return [`A fight: ${name}.`];
    case 'test':
      return [`Test ${STAT_NAMES[stat as keyof Stats]}.`];
    case 'choose':
      return [`Choose: ${(options as Option[]).map(({ label }) => label).join(', or ')}.`];
    case 'one':
    case 'each':
      return (effects as Effect[]).flatMap((each) => gistOf(rules, each));
    default:
      return [];
  }
}

export function rowsOf(rules: CampaignRules, table: Table) {
  const totals = totalsOf(table.die);
  const ways = groupedBy(totals, (total) => rowAt(table, total));
  return table.rows.map((row: Row) => {
    const count = ways.get(row)?.length ?? 0;
    const gist = [...new Set(row.effects.flatMap((effect) => gistOf(rules, effect)))];
    return {
      row,
      on: row.on.replace('-', '–'),
      odds: `${count}/${totals.length}`,
      chance: percent(count / totals.length, (100 * count) % totals.length ? 1 : 0),
      text: impersonal([row.text, ...gist].join(' ').trim()),
    };
  });
}

/** Its rows would mean nothing for a gang as a whole. */
export const concernsFighter = (table: Table) => /\{name\}|"learn"/.test(JSON.stringify(table));

const GROUPS: [RegExp, string][] = [
  [/^rare-/, 'Rare trade tables'],
  [/^skills-|^advance$/, 'Advance tables'],
  [/injury$|^(wreck|enmity|mutation|frostbite|escape-artist|concealed-blade)$/, 'Injury tables'],
  [/./, 'Sector tables'],
];

/** By name, under the headings of the core book and then one for what other books add. */
export function tableGroups({ tables }: CampaignRules, added = 'Other books') {
  const sorted = Object.entries(tables).sort(([, a], [, b]) => a.name.localeCompare(b.name));
  const titleOf = ([id, table]: [string, Table]) =>
    CORE_RULES.tables[id] === table ? GROUPS.find(([ids]) => ids.test(id))?.[1] : added;
  const groups = groupedBy(sorted, titleOf);
  return [...GROUPS.map(([, title]) => title).reverse(), added].flatMap((title) => {
    const grouped = groups.get(title);
    return grouped ? { title, tables: grouped } : [];
  });
}
