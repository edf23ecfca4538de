// A post as plain lines, with what its markup said about each.
import { normalised } from '../../../content/names';
import { JOINER, shielded } from './shield';
import { type Row, rowsOf, STRESS } from './tags';

export interface Line extends Row {
  /** The bold or heading words that it opens with. */
  stressed: string;
  /** Its list marker, with the space after it. */
  bullet: string;
  /** Marked by our own export as prose, whatever it looks like. */
  literal: boolean;
}

const ENTITIES: Record<string, string> = { amp: '&', nbsp: ' ', quot: '"', '#39': "'", lt: '<', gt: '>' };
const BULLET = /^(?:[-–—+>](?: |$|(?=\p{L}))|\*(?: |$|(?=[^*]+$))|[•·▪●◦‣►➤→] ?|\d{1,2}[.)] )/u;
const EMOJI = '(?:\\p{Extended_Pictographic}\\ufe0f? ?)';
const DECORATED = new RegExp(`^${EMOJI}{1,4}(.*?)${EMOJI}{0,4}$`, 'u');
const RULE = /^(?:[-=_*~—–─═━#+] ?){3,}$/;
const TABLE_RULE = /^(?=.*[|+])(?=.*[-=])[-=|+: ]{3,}$/;

function lineOf(row: Row): Line[] {
  // Tabs divide cells, unless they only indent.
  let text = row.text.trim().replace(/\t/g, '|').replace(/\s+/g, ' ');
  const line = { ...row, stressed: '', bullet: '', literal: false };
  if (/^(?:```|~~~)\w*$/.test(text)) return [];
  const [quote] = text.match(/^(?:>(?!!) ?)*/) ?? [''];
  line.quoted ||= Boolean(quote);
  text = text.slice(quote.length);
  if (RULE.test(text)) return [{ ...line, text: '', kind: 'break' }];
  if (TABLE_RULE.test(text)) return [];
  [line.bullet] = text.match(BULLET) ?? [''];
  line.literal = text.startsWith(JOINER, line.bullet.length);
  text = text
    .slice(line.bullet.length)
    .replace(/^\|\|(?=.*\|\|$)(.*)\|\|$|>!|!</g, '$1')
    .replace(
      /^(?:#{1,6} |[=~]{2,40} ?|-{2,40}(?: |(?=[[\p{L}].*--$)))(.*)/u,
      (_, words) => STRESS + words.replace(/ ?[-=~#]{2,40}$/, '').replace(/^[[<{] ?(.*?) ?[\]>}]$/, '$1'),
    )
    .replace(/!?\[([^[\]]{0,200})\]\(http[^()\s]{0,500}\)/g, '$1')
    .replace(/\*{2,3}|(?<![\p{L}\d_])_{1,3}(?=[^\s_])|(?<=[^\s_])_{1,3}(?![\p{L}\d_])/gu, STRESS)
    // The star in "Hiding*2" is no emphasis.
    .replace(/(?!(?<=[\p{L})])\*\d)\*([^\s*][^*]{0,200})\*/gu, `${STRESS}$1${STRESS}`)
    .replace(/`/g, '')
    .replace(DECORATED, '$1')
    .replace(/&(amp|nbsp|quot|#39|lt|gt);/g, (_, name) => ENTITIES[name]);
  line.stressed = text.match(/^\ufffe+([^\ufffe]*)/)?.[1].trim() ?? '';
  return [{ ...line, text: text.replaceAll(STRESS, '').replace(/ +/g, ' ').trim() }];
}

export function linesOf(post: string): Line[] {
  const text = normalised(post)
    .replace(/\r\n?|[\u2028\u2029\v\f\x85]/g, '\n')
    .replace(/\p{Cc}\[[\d;]{0,20}m|[^\P{Cc}\n\t]|[\ufeff\u200b\u200e\u200f\xad\ufdd0-\ufdef\ufffe]/gu, '')
    .replace(/：/g, ':')
    .replace(/[│┃║]/g, '|');
  return rowsOf(shielded(text)).flatMap(lineOf);
}
