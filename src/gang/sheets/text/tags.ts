// Turns BBCode, and the HTML that some forums allow, into rows of text. Table cells come out divided by `|`.

/** Stands where bold or heading text opens or closes. */
export const STRESS = '\ufffe';

export interface Row {
  /** The line of the post that it starts on. */
  number: number;
  text: string;
  quoted: boolean;
  /** A `caption` is a spoiler's title, and a `break` is a rule or the end of a box. */
  kind: 'text' | 'caption' | 'break';
}

const ROLES = Object.entries({
  stress: 'b strong u h1 h2 h3 h4 h5 h6 heading',
  style: 'i em color colour size font url a img span highlight sub sup tt user icode plain noparse thead tbody',
  block: 'center centre left right align justify indent list ul ol p div table summary',
  box: 'spoiler spoilers hide details collapse code pre box fieldset',
  quote: 'quote blockquote',
  item: '* li',
  newline: 'br',
  rule: 'hr line',
  row: 'tr',
  cell: 'td th',
}).flatMap(([role, names]) => names.split(' ').map((name) => [name, role] as const));
const ROLE_OF = new Map(ROLES);
const NAMES = ROLES.map(([name]) => name.replace('*', '\\*')).join('|');
const TOKEN = new RegExp(
  `\\n|\\[(/?)(${NAMES})(?:=([^[\\]\\n]{0,300})| \\w+=[^[\\]\\n]{0,300})?\\]|<(/?)(${NAMES})(?: [^<>\\n]{0,300})?/?>`,
  'gi',
);
/** In `[S] 3 [I] 4`, these are no tags. */
const BOXED_STAT = /\[(ws|bs|[stwia]|ld|sv)\](?=:? ?\d)/gi;
const STRUCK = /\[(s|strike|del)\][^[\n]{0,200}\[\/\1\]|~~[^~\n]{1,200}~~/gi;

export function rowsOf(post: string): Row[] {
  const source = (/\[ws\]/i.test(post) ? post.replace(BOXED_STAT, ' $1 ') : post).replace(STRUCK, '');
  const rows: Row[] = [];
  let [number, quotes, position] = [1, 0, 0];
  let text = '';
  let filled = false;
  /** A line that holds only tags is no blank line. */
  let tagged = false;
  let table: 'outside' | 'between cells' | 'cell opened' | 'in cell' | 'cell line ended' = 'outside';

  const push = (kind: Row['kind'], words = '') => rows.push({ number, text: words, quoted: quotes > 0, kind });
  function endRow() {
    if (filled) push('text', text);
    [text, filled] = ['', false];
  }
  function write(words: string) {
    if (words.trim()) {
      if (table === 'cell line ended') endRow();
      if (table !== 'outside') table = 'in cell';
      filled = true;
    }
    text += words;
  }
  function newline() {
    if (table === 'in cell') table = 'cell line ended';
    if (table !== 'outside') return;
    if (!filled && !tagged) push('text');
    endRow();
  }

  for (const match of source.matchAll(TOKEN)) {
    write(source.slice(position, match.index));
    position = match.index + match[0].length;
    const role = ROLE_OF.get((match[2] ?? match[5])?.toLowerCase());
    const closing = Boolean(match[1] || match[4]);
    if (!role || role === 'newline') newline();
    else if (role === 'stress') text += STRESS;
    else if (role === 'cell') {
      if (!closing) text += '|';
      table = closing ? 'between cells' : 'cell opened';
    } else if (role !== 'style' && !(role === 'block' && table !== 'outside' && !/table/i.test(match[0]))) {
      endRow();
      table = role === 'row' && !closing ? 'between cells' : 'outside';
      if (role === 'item' && !closing) text = '- ';
      if (role === 'rule' || (role === 'box' && closing)) push('break');
      if (role === 'box' && match[3]) push('caption', match[3].replace(/^["']|["']$/g, ''));
      if (role === 'quote') quotes = Math.max(0, quotes + (closing ? -1 : 1));
    }
    tagged = Boolean(role);
    if (!role) number++;
  }
  write(source.slice(position));
  endRow();
  return rows;
}
