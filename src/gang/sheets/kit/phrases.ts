// Cuts a list of kit or skills into phrases, each of which names one thing.
import type { Weapon } from '../../../content/items';
import { fitsOn } from '../../fittings';
import { PRICE } from '../headings';
import { NUMBER_WORDS } from '../statText';
import { bracketsIn, masked, splitOutside, trimmed, withoutBrackets } from '../text/brackets';
import type { Found, Lexicon } from './Lexicon';

export interface Phrase {
  typed: string;
  /** The words that should be an item's name. */
  name: string;
  found: Found | undefined;
  count: number | undefined;
  /** What was in brackets or after a dash, but for prices and counts. */
  remarks: string[];
  /** It came after "with", and so may belong to the weapon before it. */
  attached: boolean;
  /** The weapon that it is said to be for. */
  target?: string;
  /** The whole of "X or Y", on the first phrase of X. */
  choice?: string;
}

const COMMA = /[,;|•·∙▪●◦‣►➤]|\.(?= |$)/g;
const AND = / (?:and|plus|n) |&|\+(?! ?\d)| \+ (?=\d ?x? ?\p{L})|\//giu;
const WITH = /(?:^| )(?:(?:loaded|fitted|equipped|armed) )?(?:with |w\/|w\. |w )/gi;
const DASH = / [-–—=]+>? |[–—]|: |- /;
const FILLER =
  /^(?:(?:and|also|plus|a|an|the|his|her|their|my|some|built-in|in-built|wears|wearing|carries|has|(?:suit|set) of) ){1,3}/i;
const COUNT_BEFORE = new RegExp(
  `^(?:(\\d{1,9}) ?[x×*] ?|[x×] ?(\\d{1,9}) |(\\d{1,9}) |(${NUMBER_WORDS.join('|')}) |(?:pair|brace|couple) of |(?:twin|dual|paired)[ -])`,
  'i',
);
const COUNT_AFTER = /(?:^| ?)[x×*] ?(\d{1,9})$|(?:^| )(\d{1,9}) ?[x×]$/i;
const PRICE_AFTER = / \d{1,5} ?(?:t|th|thrones?|cr|creds?|credits?|pts?)?$/i;
const PURPOSE = /^(.+?) (?:for|on) (the |his |her |their |my )?(.+)$/i;
const COUNTS_AS = /^(?:(?:counts?|counting|counted|treat(?:ed)?|used?) as|as) (?:an? )?/i;
const TRAILING_COUNTS_AS = /(?: [-–—]|,)? (counts? as [^,;()]{1,60})(?=[,;]|$)/gi;
const NOTHING =
  /^(?:none|nothing|nil|no|nope|n\/?a|tb[adc]|empty|unarmed|unarmou?red|no \p{L}+(?: \p{L}+)?|(?:none|nothing) \w+(?: \w+)?|[^\p{L}\p{N}]*)$/iu;

function counted(words: string, lexicon: Lexicon) {
  const bare = trimmed(words.replace(/^\d\) /, ''), ' .!*:-…');
  if (lexicon.find(bare)) return { name: bare };
  const name = bare.replace(FILLER, '');
  if (lexicon.find(name)) return { name };
  const [before, after] = [name.match(COUNT_BEFORE), name.match(COUNT_AFTER)];
  if (after) return { name: name.slice(0, after.index).trim(), count: Number(after[1] ?? after[2]) };
  if (!before) return { name: name.replace(PRICE_AFTER, '') };
  const [opening, times, reversed, plain, word] = before;
  const count = word ? NUMBER_WORDS.indexOf(word.toLowerCase()) : Number(times ?? reversed ?? plain ?? 2);
  return { name: name.slice(opening.length).replace(PRICE_AFTER, ''), count };
}

const isWeaponOrArmour = (found?: Found) => found?.shelf === 'weapons' || found?.shelf === 'armour';

/** The weapon or armour that a remark such as "counts as a club" names. */
function standIn(remark: string, lexicon: Lexicon) {
  const name = trimmed(remark.replace(COUNTS_AS, ''), ' .');
  return isWeaponOrArmour(lexicon.find(name)) ? name : undefined;
}

function phraseOf(typed: string, attached: boolean, lexicon: Lexicon): Phrase {
  let { name, count } = counted(withoutBrackets(typed), lexicon);
  const remarks: string[] = [];
  for (const remark of bracketsIn(typed)) {
    const times = remark.match(COUNT_AFTER) ?? remark.match(/^([2-4])$/);
    if (times && !times.index) count = Number(times[1] ?? times[2]);
    else if (!PRICE.test(remark)) remarks.push(remark);
  }
  // In `"Betsy" (heavy stubber)` and `crowbar (counts as a club)` the item is in the brackets.
  const own = lexicon.find(name);
  for (const [place, remark] of remarks.entries()) {
    const inside = (!own || (isWeaponOrArmour(own) && COUNTS_AS.test(remark))) && standIn(remark, lexicon);
    if (!inside) continue;
    [name, remarks[place]] = [inside, name];
    break;
  }
  const [, thing, article, purpose] = (!lexicon.find(name) && name.match(PURPOSE)) || [];
  const target = thing && (article || lexicon.find(thing)?.shelf === 'equipment') ? purpose : undefined;
  if (target) [name, remarks[remarks.length]] = [thing, target];
  return { typed, name, found: lexicon.find(name), count, remarks: remarks.filter(Boolean), attached, target };
}

/** In "lasgun, autogun + scope" the scope is the autogun's, though the lasgun could take it. */
function attachFittings(phrases: readonly Phrase[]) {
  let host: Weapon | undefined;
  for (const phrase of phrases) {
    const { found, target, remarks } = phrase;
    const mayNameAnother = target || remarks.length > 0;
    if (host && found?.shelf === 'equipment' && fitsOn(host, found.item) && !mayNameAnother) phrase.attached = true;
    else host = found?.shelf === 'weapons' ? found.item : undefined;
  }
}

function joinedPhrases(text: string, lexicon: Lexicon): Phrase[] {
  const whole = phraseOf(text, false, lexicon);
  if (whole.found || NOTHING.test(whole.name)) return [whole];
  const [first, ...others] = splitOutside(text, / or /gi);
  if (others.length) {
    const [chosen, ...rest] = joinedPhrases(first, lexicon);
    return [{ ...chosen, choice: text }, ...rest];
  }
  const opensWith = masked(text).search(WITH) === 0;
  const phrases = splitOutside(text, WITH).flatMap((part, place) =>
    splitOutside(part, AND).map((words) => phraseOf(words, place > 0 || opensWith, lexicon)),
  );
  // In "smoke and frag grenades" the last word serves for both.
  const noun = phrases.at(-1)?.name.split(' ').at(-1);
  for (const phrase of phrases) phrase.found ??= lexicon.find(`${phrase.name} ${noun}`);
  attachFittings(phrases);
  // An unknown name may have "and" in it, and is then kept whole.
  const namesItem = ({ found, name }: Phrase) => found || name.split(' ').some((word) => lexicon.find(word));
  return phrases.some(namesItem) ? phrases : [whole];
}

const isSkill = (phrase?: Phrase) => phrase?.found?.shelf === 'skills';

export function phrasesIn(text: string, lexicon: Lexicon): Phrase[] {
  const phrases: Phrase[] = [];
  /** The phrase whose explanation, after a dash, may run on past a comma. */
  let explained: Phrase | undefined;
  const explain = (phrase: Phrase, remark: string, joint: string) => {
    phrase.remarks.push(remark);
    phrase.typed += joint + remark;
    explained = phrase;
  };
  const list = text
    .replace(/^\[([^[\]]*)\]$/, '$1')
    .replace(TRAILING_COUNTS_AS, (whole, remark) => (standIn(remark, lexicon) ? ` (${remark})` : whole));
  const isUnclosed = list.lastIndexOf('(') > list.lastIndexOf(')');
  for (const clause of splitOutside(isUnclosed ? `${list})` : list, COMMA)) {
    for (const [place, part] of splitOutside(clause, new RegExp(DASH, 'g')).entries()) {
      if (PRICE.test(part)) continue;
      const read = joinedPhrases(part, lexicon).filter(({ name, remarks }) => !NOTHING.test(name) || remarks.length);
      const last = place ? phrases.at(-1) : explained;
      const isItem = read[0]?.found && (!last?.found || isSkill(last) === isSkill(read[0]));
      if (last && !isItem) explain(last, part, place ? ' - ' : ', ');
      else {
        // In "Sidearm: laspistol" the first word is only a label.
        if (place && last && !last.found && read[0]) {
          phrases.pop();
          read[0] = { ...read[0], typed: clause, remarks: [...read[0].remarks, last.typed] };
        }
        for (const phrase of read) phrases.push(phrase);
        explained = undefined;
      }
    }
  }
  return phrases.map((phrase) => (NOTHING.test(phrase.name) && !phrase.found ? { ...phrase, name: '' } : phrase));
}

const LONGEST_LIST = 2000;

/** Whether at least half of the text's phrases are items or skills. */
export function isKitList(text: string, lexicon: Lexicon) {
  const phrases = phrasesIn(text.slice(0, LONGEST_LIST), lexicon);
  const known = phrases.filter(({ found }) => found).length;
  const rambles = phrases.some(({ found, name }) => !found && name.split(' ').length > 4);
  return known > 0 && known * 2 >= phrases.length && !rambles;
}
