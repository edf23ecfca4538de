import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fighterFileSchema } from '../../../src/content/gang';
import { InputError } from '../../../src/content/inputError';
import { equip, fittingsIn } from '../../../src/gang/equip';
import { fitsOn } from '../../../src/gang/fittings';
import { PLAIN_FIGHTER } from '../../../src/gang/prices';
import { fighterOfProfile } from '../../../src/gang/profiles';
import { fighterOf, MAX_POST_LENGTH, readSheets } from '../../../src/gang/sheets/readSheets';
import { RANGES } from '../../../src/gang/sheets/readStats';
import { SHEET_FORMATS, writeSheets } from '../../../src/gang/sheets/writeSheet';
import { forGangers } from '../../../src/gang/stable/creatures';
import { MARKET } from '../../../src/ruleset/profiles';
import { POSTS } from './posts';

const settings = (numRuns) => ({ seed: 4, numRuns: numRuns * Number(process.env.SHEET_RUNS ?? 1) });
const nameOf = (items) => fc.constantFrom(...items.map(({ name }) => name));

const AWKWARD =
  `[/b] [b] <script> <b> [quote] [*] ** _ \` ~~ | \\ &amp; Name: Weapons: Stats WS 3 BS4 S:3 T 3 A Sv 4+ - -- – # > >!
  ( ) " , . : = + 1. 2x and with or Leader Heavy knife Dodge none XP 50 thrones Óskar 🔫 the of rat sump`.split(/\s+/);
const words = (most) =>
  fc
    .array(fc.tuple(fc.constantFrom(...AWKWARD), fc.constantFrom(' ', ' ', '')), { minLength: 1, maxLength: most })
    .map((parts) => parts.flat().join('').trim());
const prose = fc
  .array(fc.tuple(fc.constantFrom('\n', '\n\n'), words(12)), { minLength: 1, maxLength: 4 })
  .map((lines) => lines.flat().join('').trim());

const STOCK = forGangers(MARKET);

const weapon = fc.constantFrom(...STOCK.weapons).chain((item) => {
  const fittings = fittingsIn(STOCK).filter((fitting) => fitsOn(item, fitting));
  return fc
    .subarray(
      fittings.map(({ name }) => name),
      { maxLength: Math.min(3, fittings.length) },
    )
    .map((names) => (names.length ? { name: item.name, with: names } : item.name));
});

const fighter = fc
  .record(
    {
      name: words(5),
      role: words(4),
      leader: fc.boolean(),
      stats: fc.record(
        Object.fromEntries(
          Object.entries(RANGES).map(([stat, { least, most }]) => [stat, fc.integer({ min: least, max: most })]),
        ),
      ),
      weapons: fc.array(weapon, { maxLength: 5 }),
      armour: nameOf(MARKET.armour),
      save: fc.integer({ min: 2, max: 6 }),
      gear: fc.array(nameOf([...STOCK.gear, ...MARKET.ammo]), { maxLength: 4 }),
      skills: fc.uniqueArray(fc.oneof(nameOf(STOCK.skills), fc.constantFrom('Hatred', 'Hard as Nails')), {
        maxLength: 4,
      }),
      hates: fc.array(words(3), { maxLength: 2 }),
      experience: fc.nat(2000),
      profile: fc.constantFrom(...MARKET.profiles.map(({ id }) => id)),
      notes: fc.uniqueArray(words(12), { maxLength: 3 }),
      bio: fc.dictionary(
        fc.constantFrom('Age', 'Gang Name', 'Personality', 'Background', 'Height', 'Favourite song'),
        prose,
        { noNullPrototype: true },
      ),
    },
    { requiredKeys: ['name', 'stats'] },
  )
  .map((file) => fighterFileSchema.parse({ ...file, hates: file.skills?.includes('Hatred') ? file.hates : [] }));

/** A printed save that the armour gives anyway is not written, and grenades may change lists. */
function meaningOf({ name, role, leader, experience, profile, notes, bio, ...sheet }) {
  return { name, role, leader, experience, profile, notes, bio, kit: equip(MARKET, sheet) };
}

const readBack = (fighters, format) =>
  readSheets(MARKET, writeSheets(MARKET, fighters, format)).readings.map(fighterOf);

describe.each(SHEET_FORMATS)('written as %s and read again', (format) => {
  test('any fighters come back the same, whatever their text holds', () => {
    fc.assert(
      fc.property(fc.array(fighter, { minLength: 1, maxLength: 3 }), (fighters) => {
        expect(readBack(fighters, format).map(meaningOf)).toEqual(fighters.map(meaningOf));
      }),
      settings(40),
    );
  });

  test('every profile comes back the same', () => {
    for (let start = 0; start < MARKET.profiles.length; start += 50) {
      const fighters = MARKET.profiles.slice(start, start + 50).map((profile) => fighterOfProfile(profile));
      expect(readBack(fighters, format).map(meaningOf)).toEqual(fighters.map(meaningOf));
    }
  });

  test('a name that looks like markup is no markup', () => {
    const file = fighterFileSchema.parse({ name: '[/b]<script>', stats: PLAIN_FIGHTER.stats });
    const [first] = writeSheets(MARKET, [file], format).split('\n');
    expect(first.replace(/^\[b\]Name:\[\/b\]/, '')).not.toMatch(/(?<!\\)(?:\[\/b\]|<script)/);
    expect(readBack([file], format)[0].name).toBe('[/b]<script>');
  });
});

test('scrambled posts give fighters that can be equipped, or a refusal', () => {
  const lines = fc.constantFrom(...POSTS.flatMap(({ text }) => text.split('\n')));
  const pieces = fc.tuple(
    fc.oneof(lines, lines, words(6), fc.string({ unit: 'binary' })),
    fc.constantFrom('\n', '\n', ' ', ''),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 60, size: 'max' }), (parts) => {
      try {
        for (const { fighter } of readSheets(MARKET, parts.flat().join('')).readings)
          equip(MARKET, fighterFileSchema.parse({ ...fighter, stats: PLAIN_FIGHTER.stats }));
      } catch (error) {
        if (!(error instanceof InputError && /not plain text/.test(error.message))) throw error;
      }
    }),
    settings(100),
  );
});

test.each(['(', '[b]', '* ', 'WS 3 ', 'a:', 'knife or ', '| '])(
  'a post of nothing but %j is quickly read or refused',
  (unit) => {
    const started = performance.now();
    try {
      readSheets(MARKET, `Name: A\nWeapons: ${unit.repeat(MAX_POST_LENGTH)}`.slice(0, MAX_POST_LENGTH));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
    expect(performance.now() - started).toBeLessThan(5000);
  },
);
