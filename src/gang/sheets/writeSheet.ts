// Writes fighters in the layout of the book's character sheet, so that `readSheets` gives them back.
import type { FighterFile } from '../../content/gang';
import { nameKey } from '../../content/names';
import { lineSchema } from '../../content/parse';
import { UNPRINTABLE } from '../../content/unprintable';
import { STAT_KEYS } from '../advances';
import { scoresOf } from '../creation';
import { type Market, profileOf } from '../profiles';
import { headingOf, isDetail, isProse, splitTitle } from './headings';
import { NO_PROFILE, rankLine } from './rankLine';
import { hireNamedBy } from './readRank';
import { statLabel } from './readStats';
import { savesOf, saveText } from './saves';
import { columnOf, statRun } from './statText';
import { JOINER } from './text/shield';

export const SHEET_FORMATS = ['text', 'bbcode', 'markdown'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

const joined = (mark: string) => mark + JOINER;
const STYLES = {
  text: { label: (words: string) => `${words}:`, shield: joined, newline: '\n', rule: '----------' },
  bbcode: { label: (words: string) => `[b]${words}:[/b]`, shield: joined, newline: '\n', rule: '----------' },
  markdown: {
    label: (words: string) => `**${words}:**`,
    shield: (mark: string) => `\\${mark}`,
    newline: '  \n',
    rule: '---',
  },
};

/** Marks that a forum or our reader could take for markup or for the end of a heading. */
const MARKUP = /[[<*_`~|\\]|&(?=#?\w+;)|:(?!\/\/)|>(?=!)/g;
const PUNCTUATION = /[!-/:-@[-`{-~]/g;
/** All of it but an apostrophe, and a hyphen within a word. */
const PARTING = /[!-&(-,./:-@[-`{-~]|-(?= )/g;
/** Prose that our reader could take for stats, a heading or a list. */
const AMBIGUOUS = /\d|^\P{L}|^.{0,60}[=–—→-]|^\S+(?: \S+){0,5}$|\.\./u;

const OPENING = ['Gang Name', 'Age', 'Gender'];
const STORY = ['Personality', 'Appearance', 'Background'];

export function tallied(names: readonly string[]) {
  const runs: { name: string; count: number }[] = [];
  for (const name of names) {
    if (runs.at(-1)?.name === name) runs[runs.length - 1].count++;
    else runs.push({ name, count: 1 });
  }
  return runs.map(({ name, count }) => (count > 1 ? `${count}x ${name}` : name)).join(', ');
}

export const weaponText = (weapon: FighterFile['weapons'][number]) =>
  typeof weapon === 'string' ? weapon : weapon.name + (weapon.with.length ? ` (${weapon.with.join(', ')})` : '');

export function writeSheet(market: Market, fighter: FighterFile, format: SheetFormat = 'text') {
  const { label, shield, newline } = STYLES[format];
  function safe(typed: string, marks = MARKUP) {
    const text = typed.replace(UNPRINTABLE, '');
    const words = statRun(text).figures.length > 3 ? text.replace(/\p{L}+|\d+/gu, `$&${JOINER}`) : text;
    // No backslash stops a forum from taking a name for a mention.
    return words.replace(marks, shield).replace(/@(?!\u2060)/g, joined);
  }
  const wares = [market.weapons, market.armour, market.ammo, market.gear, market.skills];
  /** A pack's items can be called anything, and each name must be read back as one. */
  function item(typed: string) {
    const text = lineSchema.parse(typed);
    const isWare = wares.some((shelf) => shelf.some((ware) => ware.name === text));
    return isWare ? safe(text, PARTING).replace(/ (?=(?:and|or|with) )/gi, joined) : safe(text);
  }
  const arms = fighter.weapons.map((weapon) =>
    weaponText(typeof weapon === 'string' ? item(weapon) : { name: item(weapon.name), with: weapon.with.map(item) }),
  );
  const field = (heading: string, value: string | number = '') => `${label(heading)} ${value}`.trimEnd();
  const optional = (heading: string, value?: string | number) =>
    value === undefined || value === '' ? [] : [field(heading, value)];
  const { name, role, leader, bio, notes, hates } = fighter;

  function prose(heading: string) {
    const [first, ...rest] = (Object.hasOwn(bio, heading) ? bio[heading] : '').trim().split(/\r\n?|\n/);
    // The joiner keeps a heading of the owner's, such as "Guns", from being read as one of ours.
    const isOurs = isProse(heading) || isDetail(heading);
    const title = isOurs ? heading : safe(heading) + (headingOf(heading) || columnOf(heading) ? JOINER : '');
    const more = rest.map(
      (line) =>
        (line.trim() && (!isProse(heading) || AMBIGUOUS.test(line) || line.includes(':')) ? JOINER : '') +
        safe(line.trim()),
    );
    return [field(title, safe(first)), ...more];
  }

  const foes = hates
    .map((foe) => safe(foe, PUNCTUATION).replace(/\d+/g, `$&${JOINER}`).replace(/ and /g, ` ${JOINER}and `))
    .join(', ');
  // A forum would take the star of a level for emphasis.
  const skills = fighter.skills.map((skill) =>
    nameKey(skill) === 'hatred' && foes ? `${item(skill)} (${foes})` : item(skill.replace(/\*(?=\s*\d+$)/, ' x')),
  );
  const { total, bonus, shielded } = savesOf(market, fighter);
  const basis = fighter.save && (bonus || shielded) ? ` (${fighter.save}+ before skills)` : '';
  const profile = profileOf(market, fighter);
  const rank = rankLine(role, fighter.experience, profile);
  // A rank alone would be read as a profile.
  const hiredAs = profile?.name ?? (fighter.experience !== undefined || hireNamedBy(market, rank) ? NO_PROFILE : '');
  return [
    field('Name', safe(name, splitTitle(name).name === name ? MARKUP : PUNCTUATION)),
    ...OPENING.flatMap(prose),
    field('Rank', safe(rank)),
    ...optional('Leader', leader ? 'yes' : /\bleader\b/i.test(role) ? 'no' : ''),
    ...optional('Hired as', safe(hiredAs)),
    ...Object.keys(bio)
      .filter((heading) => ![...OPENING, ...STORY].includes(heading))
      .flatMap(prose),
    ...STORY.flatMap(prose),
    field('Weapons', tallied(arms) || 'none'),
    field('Armour', item(fighter.armour ?? 'none')),
    ...optional('Equipment', tallied(fighter.gear.map(item))),
    field('Experience Points', fighter.experience),
    field('Skills', skills.length ? '' : 'none'),
    ...skills.map((skill) => `- ${skill}`),
    ...(notes.length ? [...(format === 'markdown' ? [''] : []), field('Notes')] : []),
    ...notes.map((note) => `- ${AMBIGUOUS.test(note) ? JOINER : ''}${safe(note)}`),
    // Markdown would run the next line into the list.
    ...(format === 'markdown' ? [''] : []),
    field('Stats'),
    ...STAT_KEYS.map((stat) => field(statLabel(stat), fighter.stats[stat])),
    ...optional('Sv', saveText(total) === 'none' ? '' : saveText(total) + basis),
    ...scoresOf(market, fighter).map((score) => field(score.name, score.value)),
  ].join(newline);
}

export const joinedSheets = (sheets: readonly string[], format: SheetFormat) =>
  `${sheets.join(`\n\n${STYLES[format].rule}\n\n`)}\n`;

export const writeSheets = (market: Market, fighters: readonly FighterFile[], format: SheetFormat = 'text') =>
  joinedSheets(
    fighters.map((fighter) => writeSheet(market, fighter, format)),
    format,
  );
