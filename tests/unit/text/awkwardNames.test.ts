// Posts have tests of their own, in report/escaping.test.ts.
import { parseXml } from '@rgrove/parse-xml';
import { Lexer } from 'marked';
import { expect, test } from 'vitest';
import { readLevel } from '../../../src/board/level';
import { packFileSchema } from '../../../src/content/pack';
import { nameSchema, parse } from '../../../src/content/parse';
import { readGang } from '../../../src/gang/readGang';
import { readSheets } from '../../../src/gang/sheets/readSheets';
import { SHEET_FORMATS, writeSheet } from '../../../src/gang/sheets/writeSheet';
import { marketOf, marketWith } from '../../../src/ruleset/books/market';
import { ownPackOf } from '../../../src/ruleset/packs/checkPack';
import { openPack } from '../../../src/ruleset/packs/openPack';
import { readTiledLevel } from '../../../src/tiled/readTiledLevel';
import { writeTmj, writeTmx } from '../../../src/tiled/writeMap';
import { AWKWARD, packOf } from '../../fixtures/awkwardText.js';
import { commandLine } from '../support/commandLine';
import { levelFrom, openPlan } from '../support/plans';

const OBEYED = /[^\P{Cc}\n]|[\u202a-\u202e]/u;

function opened(named) {
  const book = openPack(ownPackOf(parse(packFileSchema, packOf(named))));
  return { market: marketWith(marketOf([]), [book]), gang: book.gangs()[0].value };
}

/** What a forum would act on, apart from lists. */
function markupIn(sheet: string, format: string) {
  if (format !== 'markdown') return sheet.match(/\[\/?\w[^\]]*\]|<\/?\w|@\w/g);
  const types = JSON.stringify(Lexer.lex(sheet)).match(/"type":"(?:html|link|image|strong|em|codespan)"/g);
  return [types, sheet.match(/@\w/g)];
}

test.each(AWKWARD)('%j on a sheet adds no markup, and the kit pastes back', (text) => {
  const plain = opened((thing) => `Zq ${thing}`);
  const { market, gang } = opened((thing) => `${text} ${thing}`);
  const kit = (file) => readGang(market, { ...gang, fighters: [{ ...gang.fighters[0], ...file }] }).fighters[0];
  const { name, weapons, armour, gear, skills } = kit(gang.fighters[0]);
  for (const format of SHEET_FORMATS) {
    const sheet = writeSheet(market, gang.fighters[0], format);
    expect(markupIn(sheet, format)).toEqual(markupIn(writeSheet(plain.market, plain.gang.fighters[0], format), format));
    expect(sheet).not.toMatch(OBEYED);
    expect(kit(readSheets(market, sheet).readings[0].fighter)).toMatchObject({ name, weapons, armour, gear, skills });
  }
});

test.each(AWKWARD)('%j as a level’s name goes to Tiled and back', (text) => {
  const level = readLevel({ ...levelFrom([openPlan(4, 4)], [['A1'], ['D4']]), name: text, blurb: text });
  const name = parse(nameSchema, text);
  expect(name).not.toMatch(OBEYED);
  expect(parseXml(writeTmx(level)).root.name).toBe('map');
  for (const write of [writeTmx, writeTmj])
    expect(readTiledLevel(write(level), () => '').file).toMatchObject({ name, blurb: name });
});

test('no id in a pack is the name of something that every object has', () => {
  const { market, gang } = opened((thing) =>
    ['weapon', 'armour', 'skill'].includes(thing) ? 'Constructor' : `Zq ${thing}`,
  );
  const [{ weapons, armour, skills }] = readGang(market, gang).fighters;
  for (const { id, name } of [weapons[0], armour, skills[0]])
    expect([name, {}[id]]).toEqual(['Constructor', undefined]);
});

const { run } = commandLine();

test('the terminal is sent nothing that it would obey, and JSON keeps its meaning', () => {
  const text = 'a\x9b2J\u202eb';
  const { stderr } = run(['check', `\x1b]0;${text}\x07.json`]);
  expect(stderr).toContain(String.raw`\u001b]0;a\u009b2J\u202eb\u0007.json`);
  const post = `Hello \u202eall\n\nName: Vex\nWS 3 BS 3 S 3 T 3 W 1 I 3 A 1 Ld 7`;
  const { stdout } = run(['check', '-', '--json'], post);
  expect(stdout).not.toMatch(OBEYED);
  expect(JSON.parse(stdout).skipped[0].text).toBe('Hello \u202eall');
});

test('a name of nothing but marks that reverse text is still a name, so its file opens', () => {
  expect(['\u202e', ' \u2066 ', 'Vex\u202e'].map((name) => parse(nameSchema, name))).toEqual(['?', '?', 'Vex']);
});
