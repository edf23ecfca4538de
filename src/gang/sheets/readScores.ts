// What a sheet says of the further characteristics and the careers of the books that are on.
import type { Sheet, Stats } from '../../content/gang';
import { nameKey } from '../../content/names';
import type { Profile } from '../../content/profile';
import { creationOf, scoreNamesIn } from '../creation';
import { learntOf } from '../levels';
import type { Market } from '../profiles';
import type { Draft } from './Draft';

/** Takes them out of the draft's figures and its unknown headings. Whatever is not a whole number stays there. */
export function takeScores(market: Market, { figures, extras }: Draft) {
  const names = scoreNamesIn(market);
  const scores: Record<string, number> = {};
  function took(label: string, typed: string) {
    const named = names.find(({ name, short = name }) => [name, short].map(nameKey).includes(nameKey(label)));
    if (!named || named.id in scores || !/^\d{1,2}$/.test(typed.trim())) return false;
    scores[named.id] = Number(typed);
    return true;
  }
  return {
    figures: figures.filter(({ label, typed }) => !took(label, typed)),
    extras: [...extras].filter(([label, typed]) => !took(label, typed)),
    scores: Object.keys(scores).length ? scores : undefined,
  };
}

/** The career that a "Career" line names, or else the rank. */
export function careerNamed(market: Market, { values, extras }: Draft) {
  const [, typed = values.get('rank') ?? ''] = [...extras].find(([label]) => nameKey(label) === 'career') ?? [];
  return market.profiles.find((profile) => nameKey(profile.name) === nameKey(typed) && creationOf(market, profile));
}

/** People leave out the skill that makes it a character, and write its rolled score under the stat that this replaces. */
export function asCharacter(
  market: Market,
  career: Profile,
  sheet: Pick<Sheet, 'skills' | 'scores'>,
  stats: Partial<Stats>,
) {
  const creation = creationOf(market, career);
  if (!creation) return;
  const { score, stat } = creation.rolled;
  if (!creationOf(market, sheet))
    sheet.skills.unshift(...learntOf(market, career).flatMap(({ skill }) => (skill.table ? [] : skill.name)));
  const typed = stats[stat] ?? 0;
  if (sheet.scores?.[score] !== undefined || typed <= career.stats[stat]) return;
  sheet.scores = { ...sheet.scores, [score]: typed };
  stats[stat] = career.stats[stat];
}
