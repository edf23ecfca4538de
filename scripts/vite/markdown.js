import { readFileSync } from 'node:fs';
import { marked } from 'marked';

const oneLine = ({ text }) => text.replaceAll(/\s+/g, ' ');

/** A table, list or plan belongs to the paragraph before it, unless that has one already. */
function attach(passages, exhibit) {
  const last = passages.at(-1);
  if (last && !(last.table ?? last.list ?? last.plan)) Object.assign(last, exhibit);
  else passages.push({ text: '', ...exhibit });
}

/** Gives the `Section`s of src/ui/rules/content/section.ts. */
function sectionsOf(page) {
  const sections = [];
  let name;
  for (const token of marked.lexer(page)) {
    const passages = sections.at(-1)?.passages;
    if (token.type === 'heading') {
      const within = token.depth > 2 ? sections.findLast((section) => !section.within).title : undefined;
      sections.push({ title: token.text, within, passages: [] });
    } else if (token.type === 'paragraph') {
      const [, mark, text] = /^(?:\*\*(Ruling|House rule)\.\*\* )?(.*)/.exec(oneLine(token));
      passages.push({ mark, text });
    } else if (token.type === 'table') {
      attach(passages, {
        table: { name, head: token.header.map(oneLine), rows: token.rows.map((row) => row.map(oneLine)) },
      });
      name = undefined;
    } else if (token.type === 'html') name = /table: (\w+)/.exec(token.text)?.[1];
    else if (token.type === 'list') attach(passages, { list: token.items.map(oneLine) });
    else if (token.type === 'code') attach(passages, { plan: token.text });
  }
  return sections;
}

/** Importing a Markdown page gives its sections as data, so the game shows and searches the same rules as the docs. */
export const markdown = () => ({
  name: 'markdown',
  load: (id) =>
    id.endsWith('.md') ? `export default ${JSON.stringify(sectionsOf(readFileSync(id, 'utf8')))}` : undefined,
});
