// A list as people type it: one line or many, with counts.
import { NUMBER_WORDS } from '../../gang/sheets/statText';
import { splitOutside } from '../../gang/sheets/text/brackets';

export interface Item {
  typed: string;
  /** In lower case, without its count. */
  words: string;
  count: number;
}

const NOTHING = /^(?:none(?: yet| so far)?|no(?: injuries)?|nil|n\/?a|nothing|[-–—]*)$/iu;
const COUNT = /(?:^|[ (])[x×] ?(\d+)\b\)?|^(\d+) ?(?:[x×] ?| )|\((\d+)\)|\b(twice|two|three|four|five)\b/;

function itemOf(typed: string): Item {
  const text = typed.toLowerCase().replace(/[’']/g, '');
  const [found = '', ...figures] = text.match(COUNT) ?? [];
  const figure = figures.find(Boolean)?.replace('twice', 'two') ?? '1';
  const count = NUMBER_WORDS.includes(figure) ? NUMBER_WORDS.indexOf(figure) : Number(figure);
  return { typed, words: text.replace(found, found && ' ').trim(), count };
}

/** "Left and right" is not divided. */
const DIVIDER = /[,;|\n]|\.(?: |$)| [+/] |(?<!\b(?:left|right)) (?:and|&) /gi;

export const itemsIn = (text: string) =>
  splitOutside(text, DIVIDER)
    .map((part) => part.replace(/^[-*• ]+/, ''))
    .filter((typed) => !NOTHING.test(typed))
    .map(itemOf);
