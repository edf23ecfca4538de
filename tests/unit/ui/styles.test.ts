// A stylesheet stays in the page once its screen has been opened, so a class that it styles reaches every later screen.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = 'src/ui';
const IMPORT = /(?:from|import) ['"](\.[^'"]+)['"]/g;
/** A rule that needs only one class to apply. */
const BARE_RULE = /^\.([\w-]+)(?: \{|,)$/gm;
const CLASS_ATTRIBUTE = /class=(?:"[^"]*"|\{`[^`]*`|\{[^}]*)/g;

const sources = new Map(
  readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .map((file) => [file.replaceAll('\\', '/'), readFileSync(`${ROOT}/${file}`, 'utf8')]),
);
const found = (file: string, pattern: RegExp) => [...(sources.get(file) ?? '').matchAll(pattern)];
const screenOf = (file: string) => file.split('/')[0];

const importsOf = (file: string) =>
  found(file, IMPORT).flatMap(([, path]) =>
    ['', '.ts', '.tsx'].map((end) => posix.join(file, '..', path + end)).filter((each) => sources.has(each)),
  );

function loadedBy(screen: string) {
  const loaded = new Set([...sources.keys()].filter((file) => [screen, 'common'].includes(screenOf(file))));
  for (const file of loaded) for (const next of importsOf(file)) loaded.add(next);
  return loaded;
}

const classesIn = (file: string) =>
  found(file, CLASS_ATTRIBUTE).flatMap(([attribute]) =>
    (attribute.match(/"[^"]*"|'[^']*'|`[^`$]*/g) ?? []).flatMap((words) => words.match(/[\w-]+/g) ?? []),
  );

test('no screen is styled by a stylesheet that it does not load', () => {
  const files = [...sources.keys()];
  const rules = files.flatMap((sheet) => found(sheet, BARE_RULE).map(([, name]) => ({ sheet, name })));
  const strays = [...new Set(files.map(screenOf))].flatMap((screen) => {
    const loaded = loadedBy(screen);
    const used = new Set(files.filter((file) => screenOf(file) === screen).flatMap(classesIn));
    return rules
      .filter(({ sheet, name }) => used.has(name) && !loaded.has(sheet))
      .map(({ sheet, name }) => `${screen} uses .${name} of ${sheet}`);
  });
  expect(rules.length).toBeGreaterThan(100);
  expect(strays).toEqual([]);
});
