import { describe, expect, test } from 'vitest';
import { STAT_KEYS } from '../../../src/gang/advances';
import { fighterOf, MAX_POST_LENGTH, readSheets } from '../../../src/gang/sheets/readSheets';
import { writeSheet } from '../../../src/gang/sheets/writeSheet';
import { MARKET } from '../../../src/ruleset/profiles';
import { fixture, POSTS } from './posts';

const STATS = 'WS 3 BS 3 S 3 T 3 W 1 I 3 A 1 LD 6';
const read = (text, answers) => readSheets(MARKET, text, answers).readings;

function sheet(lines, stats = STATS, answers = {}) {
  const readings = read(`Name: Vex\n${lines}\n${stats}`, answers);
  expect(readings).toHaveLength(1);
  const [{ fighter, stats: figures, doubts }] = readings;
  return { ...fighter, stats: figures, doubts, said: doubts.map(({ message }) => message) };
}

const summary = ({ fighter: { name, weapons, armour, skills }, stats }) =>
  [
    name,
    STAT_KEYS.map((stat) => stats[stat] ?? '?').join(' '),
    weapons.map((weapon) => weapon.name ?? weapon),
    armour,
    skills,
  ].join('|');
const summaries = (text) =>
  read(text)
    .filter(({ quoted }) => !quoted)
    .map(summary)
    .join(';');

test.each(POSTS)('a post is read in the style: $style', ({ text, expected }) => {
  expect(summaries(text)).toBe(expected);
});

test.each([
  ['as it is', (text) => text],
  ['with a BOM and Windows line ends', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['with no-break spaces and long dashes', (text) => text.replaceAll(' - ', ' – ').replaceAll(' ', '\xa0')],
  ['with its accents apart', (text) => text.normalize('NFD')],
])('the sample post is read %s', (_, change) => {
  const text = change(fixture('forum-post.txt'));
  expect(summaries(text).split(';')).toEqual([
    'Óskar "Tiny" Brandt|2 3 4 4 1 2 1 6|Heavy stubber,Club|Metal armour|Bulging Biceps,Head Butt',
    'Pip|2 2 2 3 1 2 1 5|Autopistol,Autopistol,Knife||',
  ]);
  expect(read(text).flatMap(({ doubts }) => doubts)).toEqual([]);
  expect(readSheets(MARKET, text).skipped).toEqual([
    { number: 1, text: 'Here are my two, shout if the maths is off!' },
  ]);
});

test("a sheet in the book's layout is read, and written in that layout", () => {
  const [reading] = read(fixture('plain.txt'));
  expect(reading.doubts).toEqual([]);
  expect(writeSheet(MARKET, fighterOf(reading)).replaceAll('\u2060', '').replaceAll('\n', ' / ')).toBe(
    'Name: Marra Flint / Gang Name: Crimson Vipers / Age: 26 / Gender: / Rank: Ganger rank 3 / Hired as: Ganger / ' +
      'Personality: patient, spiteful / Appearance: / Background: / Weapons: Lasgun, Knife, Stub pistol / ' +
      'Armour: Flak armour / Experience Points: 55 / Skills: / - Marksman / - Dodge / Notes: / ' +
      '- Marksman (+1 with rifles) / Stats: / WS: 3 / BS: 4 / S: 3 / T: 3 / W: 1 / I: 3 / A: 1 / LD: 6 / Sv: 4+',
  );
});

describe('kit', () => {
  const fitted = (name, ...names) => ({ name, with: names });
  test.each([
    ['two knives', ['Knife', 'Knife']],
    ['axe x2', ['Axe', 'Axe']],
    ['smoke and frag grenades', ['Smoke bomb', 'Frag grenade']],
    ['chain or flail', ['Flail']],
    [
      'lasgun w/ scope and hot-shot pack, knife',
      [fitted('Lasgun', 'Telescopic sight', 'Hot-shot power pack'), 'Knife'],
    ],
    ['shotgun (slugs, man-stoppers)', [fitted('Shotgun', 'Solid slug', 'Man-stopper shells')]],
    ['master-crafted mono sword', [fitted('Sword', 'Master-crafted', 'Monoweapon')]],
    ['one in a million bolter', [fitted('Boltgun', 'One in a million')]],
    ['twin-linked heavy stubber', [fitted('Heavy stubber', 'Twin-linked mount')]],
    ['lasgun with mono sight', [fitted('Lasgun', 'Mono sight')]],
    ['lasgun, autogun + scope + silencer', ['Lasgun', fitted('Autogun', 'Telescopic sight', 'Silencer')]],
    ['lasgun, laspistol & hot-shot pack', ['Lasgun', fitted('Laspistol', 'Hot-shot power pack')]],
    ['lasgun, autogun and scope for the lasgun', [fitted('Lasgun', 'Telescopic sight'), 'Autogun']],
    ['sword with shield', ['Sword', 'Shield']],
    ['grenade launcher with frag and krak grenades', [fitted('Grenade launcher', 'Frag grenade', 'Krak grenade')]],
    ['missile launcher (frag, krak)', [fitted('Missile launcher', 'Frag missile', 'Krak missile')]],
    ['missile launcher w/ frag and krak', [fitted('Missile launcher', 'Frag missile', 'Krak missile')]],
    ['grenade launcher with smoke', [fitted('Grenade launcher', 'Smoke bomb')]],
    ['missile launcher, frag', ['Missile launcher', 'Frag grenade']],
    ['lasgun · knife ● 2x frag grenades', ['Lasgun', 'Knife', 'Frag grenade', 'Frag grenade']],
    ['None', []],
  ])('%s', (typed, weapons) => {
    expect(sheet(`Weapons: ${typed}`)).toMatchObject({ weapons, notes: [], said: [] });
  });

  test('a fitting is not joined to a weapon that cannot take it', () => {
    expect(sheet('Weapons: lasgun, knife and scope')).toMatchObject({
      weapons: ['Lasgun', 'Knife'],
      gear: ['Telescopic sight'],
    });
  });

  test.each([
    ['crowbar (counts as club)', { weapons: ['Club'], notes: ['crowbar (counts as club)'] }],
    [
      'crowbar - counts as a club, cleaver (as axe)',
      { weapons: ['Club', 'Axe'], notes: ['crowbar (counts as a club)', 'cleaver (as axe)'] },
    ],
    ['hand cannon, counts as a stub revolver', { weapons: ['Stub revolver'] }],
    ['laspistol - counts as a keepsake', { weapons: ['Laspistol'], notes: ['laspistol - counts as a keepsake'] }],
    ['leather jacket (metal armour)', { armour: 'Metal armour', notes: ['leather jacket (metal armour)'] }],
  ])('"%s" is what its owner says it counts as', (typed, kit) => {
    expect(sheet(`Equipment: ${typed}`)).toMatchObject({ ...kit, said: [] });
  });

  test.each([
    ['Great axe', 'Massive axe'],
    ['two-handed hammer', 'Massive club'],
    ['hatchet', 'Axe'],
    ['machete', 'Sword'],
    ['gas mask', 'Respirator'],
  ])('for "%s", %s is offered', (typed, nearest) => {
    expect(sheet(`Weapons: ${typed}`)).toMatchObject({ weapons: [], gear: [], doubts: [{ typed, nearest }] });
  });

  test('an Equipment line is sorted into weapons, armour and gear', () => {
    expect(sheet('Equipment: respirator, flak armor, "Betsy" (autogun), knife (old, but sharp)')).toMatchObject({
      weapons: ['Autogun', 'Knife'],
      armour: 'Flak armour',
      gear: ['Respirator'],
      notes: ['"Betsy" (autogun)', 'knife (old, but sharp)'],
    });
  });

  test.each([
    [
      'Weapons: 2x lazgun with scope',
      'lazgun',
      'Lasgun',
      { weapons: Array(2).fill(fitted('Lasgun', 'Telescopic sight')) },
    ],
    ['Weapons: mono swrod', 'mono swrod', 'Monoweapon sword', { weapons: [fitted('Sword', 'Monoweapon')] }],
    ['Weapons: a rusty old shotgun', 'rusty old shotgun', 'Shotgun', { weapons: ['Shotgun'] }],
    ['Armour: carapice', 'carapice', 'Carapace armour', { armour: 'Carapace armour' }],
    ['Skills: Gunslingr', 'Gunslingr', 'Gunslinger', { skills: ['Gunslinger'] }],
  ])('"%s" is a note until the nearest match is chosen', (line, typed, nearest, meant) => {
    const before = sheet(line);
    expect(before).toMatchObject({
      weapons: [],
      armour: null,
      skills: [],
      doubts: [{ kind: 'unknown', typed, nearest }],
    });
    expect(before.notes[0]).toContain(typed);
    expect(sheet(line, STATS, { meanings: new Map([[typed, nearest]]) })).toMatchObject({
      ...meant,
      notes: [],
      said: [],
    });
  });

  test.each([
    [
      'Equipment: lucky tooth',
      { notes: ['lucky tooth'], doubts: [{ nearest: undefined }] },
      /No item is called "lucky tooth"/,
    ],
    ['Armour: flak, mesh', { armour: 'Flak armour', notes: ['mesh'] }, /Only one armour/],
    ['Weapons: axe or sword and pistol', { weapons: ['Axe'], notes: ['axe or sword and pistol'] }, /is a choice/],
    ['Weapons: swords', { weapons: ['Sword'] }, /does not say how many/],
    ['Weapons: 500 knives', { weapons: [], notes: ['500 knives'] }, /from 1 to 24/],
    ['Weapons: knife with silencer', { weapons: [fitted('Knife', 'Silencer')] }, /does not normally take/],
    ['Weapons: missile launcher, 2 frag missiles', { notes: [] }, /paid for 2 times/],
    ['Weapons: grenade launcher (3x frag, 2 plasma)', { notes: [] }, /"3x frag" is paid for 3 times/],
    ['XP: lots', { notes: ['XP lots'] }, /not a whole number/],
  ])('"%s" is kept and flagged', (line, kept, message) => {
    expect(sheet(line)).toMatchObject({ ...kept, said: [expect.stringMatching(message)] });
  });

  test.each([
    ['Hatred (Bloody Fang, Orks)', ['Bloody Fang', 'Orks']],
    ['hatred of the Guild', ['Guild']],
    ['Hatred (everyone)', []],
  ])('%s', (typed, hates) => {
    expect(sheet(`Skills: ${typed}`)).toMatchObject({ skills: ['Hatred'], hates, notes: [] });
  });

  test('a dislike is no skill', () => {
    expect(sheet('Hates: rats')).toMatchObject({ skills: [], bio: { Hates: 'rats' } });
  });
});

describe('stats', () => {
  test('one that is missing or impossible is named, and holds the fighter back until it is given', () => {
    const text = 'Name: Vex\nWS: 3\nBS: 14\nS: lots\nT: 3\nW: 1\nA: 1\nLD: 10';
    const [reading] = read(text);
    expect(reading.doubts.map(({ message }) => message)).toEqual([
      'The BS stat is "14", but must be a whole number from 0 to 10.',
      'The S stat is "lots", but must be a whole number from 1 to 20.',
      'Missing stat: I.',
    ]);
    const given = (stats) => fighterOf(read(text, { stats: new Map([[reading.key, stats]]) })[0]);
    expect(given({ bs: 11, s: 3, i: 2 })).toBeUndefined();
    expect(given({ bs: 4, s: 3, i: 2 }).stats).toEqual({ ws: 3, bs: 4, s: 3, t: 3, w: 1, i: 2, a: 1, ld: 10 });
  });

  test('a short row is not fitted to its headings by guesswork', () => {
    const { stats, said } = sheet('', 'WS BS S T W I A LD\n3 3 3 1 3 1 6');
    expect(stats).toEqual({});
    expect(said[0]).toContain('7 figures for 8 headings');
  });

  test.each([
    ['Armour: flak\nSv: 4+', undefined, []],
    ['Armour: flak\nSkills: Hard as Nails\nSv: 3+ (6+ dodge)', undefined, []],
    ['Armour: flak\nSv: 5+', 5, [/5\+ on the sheet.*give 4\+. The sheet's is used/]],
    ['Skills: Hard as Nails\nSv: 4+', 5, [/give 6\+/]],
    ['Armour: flak\nSkills: Hard as Nails\nSv: 4+', undefined, [/give 3\+, which is used/]],
    ['Sv: 4+ dodge', undefined, [/not an armour save/]],
  ])('the save of %j', (lines, save, messages) => {
    const result = sheet(lines);
    expect([result.save, result.said]).toEqual([save, messages.map((message) => expect.stringMatching(message))]);
  });
});

describe('a post', () => {
  test('a background keeps every line, whatever it opens with', () => {
    const story =
      'Born low.\n\nName: the one thing that he owned.\nA 3 year wait.\nArmour: for cowards, he said.\nI: a word.';
    expect(sheet(`Background: ${story}\nArmour: mesh`)).toMatchObject({
      bio: { Background: story },
      armour: 'Mesh armour',
      said: [],
    });
  });

  test('kit that stands apart from every sheet is reported', () => {
    const { warnings } = readSheets(MARKET, `Name: Vex\n${STATS}\n\nThat is all for now.\nlasgun, knife`);
    expect(warnings).toEqual([expect.stringContaining('Line 5, "lasgun, knife"')]);
  });

  test('a sheet with no name does not take that of the next', () => {
    const readings = read(`Weapons: axe\n${STATS}\nName: Vex\nWeapons: sword\n${STATS}`);
    expect(readings.map(({ fighter }) => `${fighter.name}: ${fighter.weapons}`)).toEqual([
      'Unnamed fighter: Axe',
      'Vex: Sword',
    ]);
    expect(readings[0].doubts[0].message).toBe('The sheet has no name.');
  });

  test('talk alone holds no sheet', () => {
    expect(read('Weapons: which are best?\nI 3 times asked for a 2nd lasgun.')).toEqual([]);
  });

  test.each(
    [
      [`Name: A\n${STATS}\n`.repeat(61), 'has 61 sheets, which is over the limit of 60'],
      ['a'.repeat(MAX_POST_LENGTH + 1), 'over the limit of 300,000 characters'],
      ['a\n'.repeat(10_001), 'over the limit of 10,000 lines'],
      [`Name: A\nWeapons: ${'axe, '.repeat(201)}`, 'the sheet at line 1: its kit and skills are over the limit of 200'],
      [`Name: A\nBackground: ${'long '.repeat(4001)}`, 'over the limit of 20000 characters'],
    ].map(([text, message]) => ({ text, message })),
  )('is refused: $message', ({ text, message }) => {
    expect(() => read(text)).toThrow(message);
  });
});
