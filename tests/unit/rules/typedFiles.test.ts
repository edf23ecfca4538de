import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevel } from '../../../src/board/level';
import { parseJson } from '../../../src/content/json';
import { readGang } from '../../../src/gang/readGang';
import { planWhatIf } from '../../../src/present/oddsCase';
import { summariseOdds } from '../../../src/present/whatIf';
import { ARMOURY } from '../../../src/ruleset/ruleset';

const examplesIn = (page) =>
  [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```json\n.*?```/gs)].map(([block]) => block);
const [LEVEL, GANG] = examplesIn('files');
const [CASE] = examplesIn('command-line');

test("the manual's level reads the same with no-break spaces, a short row and a capital letter", () => {
  const typed = LEVEL.replace('". .s. . ~ . . . "', '".\u00a0.s. . ~ . . ."').replace('"sump"', '"Sump "');
  expect(typed).not.toContain('". .s.');
  expect(readLevel(parseJson(typed))).toEqual(readLevel(parseJson(LEVEL)));
});

test("the manual's gang reads the same with quoted numbers, a comment and stray characters in a name", () => {
  const typed = GANG.replace('"ws": 3', '/* sharp */ "ws": "3"').replace('Sump Rats', '\\u001b[32mSump\\n Rats\\u0000');
  expect(readGang(ARMOURY, parseJson(typed))).toEqual(readGang(ARMOURY, parseJson(GANG)));
});

test("the manual's odds case reads the same in capitals", () => {
  const odds = (text) => summariseOdds(planWhatIf(parseJson(text)));
  expect(odds(CASE.replace('"shoot"', '"Shoot"').replace('"long"', '"LONG"'))).toEqual(odds(CASE));
  // Two shots, each hitting on 3+, wounding on 4+ and saved on 4+.
  expect(odds(CASE).target.unhurt).toBeCloseTo((5 / 6) ** 2, 12);
});
