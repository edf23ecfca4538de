// Whatever people type is put in every place that a report has for it, and must come out as the same words and nothing else.
import fc from 'fast-check';
import { Lexer } from 'marked';
import { expect, test } from 'vitest';
import { marked } from '../../../src/present/report/markup';
import { reportOf } from '../../../src/present/report/report';
import { chronicle } from '../support/chronicle';
import { openPlan } from '../support/plans';

const SLOT = 'Zq';

const PLAIN = JSON.stringify({
  ...chronicle(openPlan(8, 2), { Ann: { at: 'A1', weapons: ['Lasgun'] }, Bob: { at: 'H1', w: 3 } }, [
    { type: 'narrate', text: SLOT, audience: 'all' },
    { type: 'rollDice', expression: 'd6', label: SLOT, audience: 0 },
    { type: 'addModifier', fighter: 'Ann', modifier: { on: 'hit', label: SLOT, value: 1 } },
    ['Ann shoot Bob', [5, 4]],
  ]),
  name: SLOT,
  notes: [{ moment: 0, text: SLOT, audience: 'all' }],
}).replace(/Ann|Bob|Gang [AB]/g, SLOT);

const postWith = (typed: string, markup) =>
  marked(
    reportOf(JSON.parse(PLAIN.replaceAll(SLOT, () => JSON.stringify(typed).slice(1, -1))), { audience: 'gm' }),
    markup,
  );

const PIECES = [
  ...[
    '[/b]<script>',
    '[/spoiler]',
    '[url=http://a.example]',
    '[*]',
    '[img]',
    '</details>',
    '<!--',
    '<b>',
    '&amp;',
    '&#60;',
  ],
  ...['**', '__', '`', '```', '~~', '![a](b)', '[a]: b', '# ', '> ', '- ', '1. ', '2) ', '---', '===', '| a |', '    '],
  ...['www.a.example', 'https://a.example', 'a@b.example', '@all', ':)', '$1', 'a', 'Vex', '😀', 'é', '\t', '\x1b[31m'],
  ...'\\*_[]<>&#!()+-.:|{}^=" \'',
];
const pieces = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...PIECES) },
  fc.string({ unit: 'grapheme', maxLength: 2 }),
);
const typings = fc
  .array(pieces, { minLength: 1, maxLength: 6 })
  .map((parts) => parts.join('').replace(/[\n\r\u2028\u2029]/g, ' '))
  .filter((text) => /[^\s\p{C}]/u.test(text));
const forAnyTyping = (check) =>
  fc.assert(fc.property(typings, check), {
    seed: 1,
    numRuns: Number(process.env.RUNS ?? 300),
    examples: [['[/b]<script>']],
  });

/** Spacing, and the characters that cannot be seen, are not kept. */
const visible = (text: string) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, '');
const filled = (text: string, typed: string) => visible(text.replaceAll(SLOT, () => typed));

function readMarkdown(source: string) {
  const [shape, words] = [[], []];
  const visit = (token) => {
    const inner = token.items ?? token.tokens;
    if (token.type !== 'text' && token.type !== 'escape') shape.push(token.type === 'html' ? token.raw : token.type);
    if (inner) inner.forEach(visit);
    else if (token.type === 'text' || token.type === 'escape') words.push(token.text);
  };
  Lexer.lex(source).forEach(visit);
  return { shape, words: words.join('') };
}

test('in Markdown it adds no element, and reads as it was typed', () => {
  const plain = readMarkdown(postWith(SLOT, 'markdown'));
  expect(plain.words.split(SLOT).length).toBeGreaterThan(15);
  forAnyTyping((typed) => {
    const { shape, words } = readMarkdown(postWith(typed, 'markdown'));
    expect(shape).toEqual(plain.shape);
    expect(visible(words)).toBe(filled(plain.words, typed));
  });
});

/** Whatever a forum might take for a tag, an entity, a link or a mention. */
const LIVE = /\[[\s/]*[\w*][^[\]]*\]|<[\s/!?]*[\w-]|&#?\w+;|\w:\/\/|www\.\w|@\w/g;

test.each(['bbcode', 'text'])('in %s it adds no tag, link or line, and reads as it was typed', (markup) => {
  // A title's underline is as long as the title.
  const post = (typed) => postWith(typed, markup).replace(/\n=+\n/, '\n');
  const plain = post(SLOT);
  forAnyTyping((typed) => {
    const text = post(typed);
    expect(text.match(LIVE)).toEqual(plain.match(LIVE));
    expect(text.split('\n').length).toBe(plain.split('\n').length);
    expect(visible(text)).toBe(filled(plain, typed));
    expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  });
});

test('narration and notes of several lines stay in their italics and their quotation', () => {
  const { shape, words } = readMarkdown(
    marked(
      reportOf({
        ...chronicle('....', { Ann: { at: 'A1' }, Bob: { at: 'D1' } }, [
          { type: 'narrate', text: 'One\n\n# Two\r\n===', audience: 'all' },
        ]),
        notes: [{ moment: 0, text: 'Three\n\n    <script>', audience: 'all' }],
      }),
      'markdown',
    ),
  );
  expect(['heading', 'blockquote', 'em', 'code'].map((type) => shape.filter((each) => each === type).length)).toEqual([
    3, 1, 4, 0,
  ]);
  expect(visible(words)).toContain('Three<script>One#Two===');
});
