// Writes a post in each markup. The BBCode keeps to tags that mean the same on every forum, so it has no sizes or tables.
import type { SheetFormat } from '../../gang/sheets/writeSheet';
import { defused, markdownLine, markdownText } from './defuse';
import { type Block, type Line, type Span, textOf } from './post';

export type Markup = SheetFormat;
type Styled = Exclude<Span, string>;

interface Writer {
  line(line: Line): string;
  title(text: string): string;
  heading(text: string): string;
  quote(lines: string[]): string;
  list(caption: string, items: string[][]): string;
  spoiler(caption: string, items: string[][]): string;
}

/** Neighbouring strings are escaped together, since a link could span two. */
function written(line: Line, safe: (text: string) => string, dress: (text: string, span: Styled) => string) {
  let [done, waiting] = ['', ''];
  for (const span of line) {
    if (typeof span === 'string') waiting += span;
    else {
      const text = safe(span.text).trim();
      done += safe(waiting) + (text && dress(text, span));
      waiting = '';
    }
  }
  return done + safe(waiting);
}

const tag = (name: string, text: string, value?: string) => `[${name}${value ? `=${value}` : ''}]${text}[/${name}]`;
const rows = (prefix: string, lines: string[]) => lines.map((line) => prefix + line).join('\n');
const underlined = (text: string, mark: string) => `${defused(text)}\n${mark.repeat(Math.min(text.length, 80))}`;
const outlined = (items: string[][], outer: string, inner: string) =>
  items.flatMap((lines) => lines.map((line, place) => (place ? inner : outer) + line)).join('\n');
const bulleted = (items: string[][]) => outlined(items, '- ', '  - ');
const plainList = (caption: string, items: string[][]) => `${caption}\n${bulleted(items)}`;

const WRITERS: Record<Markup, Writer> = {
  bbcode: {
    line: (line) =>
      written(line, defused, (text, { style, colour }) => tag(style[0], colour ? tag('color', text, colour) : text)),
    title: (text) => tag('b', tag('u', defused(text))),
    heading: (text) => tag('b', defused(text.toUpperCase())),
    quote: (lines) => tag('quote', lines.join('\n')),
    list: (caption, items) => `${caption}\n${tag('list', `\n${outlined(items, '[*]', '– ')}\n`)}`,
    spoiler: (caption, items) => `${caption}\n${tag('spoiler', outlined(items, '', '– '))}`,
  },
  markdown: {
    line: (line) =>
      markdownLine(written(line, markdownText, (text, { style }) => (style === 'bold' ? `**${text}**` : `*${text}*`))),
    title: (text) => `# ${markdownText(text)}`,
    heading: (text) => `## ${markdownText(text)}`,
    quote: (lines) => `> ${lines.join('\n>\n> ')}`,
    list: (caption, items) => `${caption}\n\n${bulleted(items)}`,
    spoiler: (caption, items) => `<details>\n<summary>${caption}</summary>\n\n${bulleted(items)}\n\n</details>`,
  },
  text: {
    line: (line) => defused(line.map(textOf).join('')),
    title: (text) => underlined(text, '='),
    heading: (text) => underlined(text, '-'),
    quote: (lines) => rows('    ', lines),
    list: plainList,
    spoiler: plainList,
  },
};

function blockIn(writer: Writer, block: Block) {
  if ('text' in block) return writer[block.kind](block.text);
  if (block.kind === 'paragraph') return writer.line(block.line);
  if (block.kind === 'quote') return writer.quote(block.lines.map(writer.line));
  return writer[block.kind](
    writer.line(block.caption),
    block.items.map((lines) => lines.map(writer.line)),
  );
}

export const marked = (post: readonly Block[], markup: Markup) =>
  `${post.map((block) => blockIn(WRITERS[markup], block)).join('\n\n')}\n`;
