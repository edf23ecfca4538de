import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import example from '../../../../docs/example-pack.json';
import { drawingOf } from '../../../../src/art/figures/weapons/catalogue';
import { findNamed } from '../../../../src/content/names';
import { faultsOf } from '../../../../src/gang/legality';
import { boutPlayer } from '../../../../src/match/simulate';
import { verify } from '../../../../src/present/verification';
import { readReplay, replayFile } from '../../../../src/replay/file';
import { bookOf, loadBooks, setOwnPacks } from '../../../../src/ruleset/books/library';
import { marketOf } from '../../../../src/ruleset/books/market';
import { checkPack } from '../../../../src/ruleset/packs/checkPack';
import { commandLine } from '../../support/commandLine';
import { STATS } from '../../support/fighters';
import { levelFrom, openPlan } from '../../support/plans';

afterEach(() => setOwnPacks([]));

async function load(data) {
  const pack = await checkPack(data);
  setOwnPacks([pack]);
  await loadBooks([pack.id]);
  return marketOf([pack.id]);
}

const packWith = (lists) => ({ format: 'hive-ulysses-pack', version: 1, name: 'Mine', ...lists });
const gun = (figures) => ({ weapons: [{ name: 'Zapper', kind: 'basic', cost: 10, strength: 3, ...figures }] });
const weaponIn = (market, name) => findNamed(market.weapons, 'weapon', name);

test('the example in the docs has a legal gang, whose battle is verified without the pack', async () => {
  const market = await load({ ...example, books: ['malice'] });
  const [{ value: gang }] = bookOf('sump-trade').gangs();
  expect(faultsOf(market, gang)).toEqual([]);
  const contenders = [0, 1].map(() => ({ gang, controller: 'rush' }));
  const levels = [levelFrom([openPlan(10, 4)], [['A1:A4'], ['J1:J4']])];
  const records = [];
  boutPlayer({ contenders, levels, seed: '1' }, (record) => records.push(record))(0);
  setOwnPacks([]);
  const record = readReplay(JSON.parse(JSON.stringify(replayFile(records[0]))));
  expect(record.setup.terms.books).toEqual(['malice']);
  expect(record.setup.sides[0].fighters[0].weapons[0]).toMatchObject({ name: 'Harpoon gun', strength: 5 });
  expect(verify(record, false).verified).toBe(true);
});

test('the docs show that example as it is', () => {
  const page = readFileSync(new URL('../../../../docs/extending.md', import.meta.url), 'utf8');
  const shown = JSON.parse(/```json\n(\{\n {2}"format": "hive-ulysses-pack".*?)```/s.exec(page)[1]);
  expect(example).toMatchObject(shown);
});

test('a weapon is drawn as the one that it is like, or else by its family', async () => {
  const market = await load(
    packWith({
      weapons: [
        { name: 'Long Tom', like: 'nomad rifle', family: 'las' },
        { name: 'Zapper', kind: 'pistol', family: 'plasma', cost: 5, strength: 4 },
      ],
    }),
  );
  const drawn = (name) => drawingOf(weaponIn(market, name));
  expect(drawn('Long Tom')).toBe(drawn('Nomad rifle'));
  expect(drawn('Zapper')).toBe(drawn('Plasma pistol'));
  expect(weaponIn(market, 'Long Tom').strength).toBe(weaponIn(market, 'Nomad rifle').strength);
});

test('figures may be typed as a rulebook prints them, and a second load replaces the first', async () => {
  await load(packWith(gun({})));
  const market = await load(packWith(gun({ kind: 'Basic', short: '+1', saveMod: '−2', ammo: '5+', damage: 'd6 + 1' })));
  expect(weaponIn(market, 'Zapper')).toMatchObject({ kind: 'basic', short: 1, saveMod: -2, ammo: 5, damage: 'D6+1' });
});

test.each([
  [gun({ traits: ['Pary'] }), 'weapons[0] (Zapper): traits: there is no weapon’s trait called "Pary"; try "Parry"'],
  [gun({ traits: ['malice-bow'] }), 'called "malice-bow", except in Malice; add "malice" to the pack’s "books"'],
  [gun({ name: 'Las-gun' }), 'weapons[0] (Las-gun): name: "Las-gun" is taken by Lasgun in Hive Ulysses'],
  [
    { ...gun({}), gear: [{ name: 'Box', aliases: ['zapper'], cost: 1 }] },
    'gear[0] (Box): aliases: "zapper" is taken by weapons[0] (Zapper)',
  ],
  [gun({ damage: 'D7' }), 'weapons[0] (Zapper): damage: expected a whole number, or dice such as'],
  [gun({ damage: '9D6' }), 'weapons[0] (Zapper): damage: 9D6 is over the limit of 3 dice'],
  [
    gun({ shots: 4, sustainedFire: 'D6' }),
    'weapons[0] (Zapper): shots: with its sustainedFire that is 24 to an attack',
  ],
  [gun({ strenght: 3 }), 'weapons[0] (Zapper): there is no field called "strenght"; try "strength"'],
  [gun({ strength: undefined }), 'weapons[0] (Zapper): strength: missing; expected a whole number, "user"'],
  [gun({ cost: undefined }), 'weapons[0] (Zapper): cost: missing; expected a number'],
  [gun({ saveMod: 2 }), 'weapons[0] (Zapper): saveMod: is over the limit of 0; it is 2'],
  [gun({ like: 'Sword' }), 'weapons[0] (Zapper): kind: must be "melee", since it is like Sword'],
  [
    { ammo: [{ name: 'Pips', cost: 1, fits: ['Lasgun'], shots: 7 }] },
    'ammo[0] (Pips), in Lasgun: shots: with its rapidFire',
  ],
  [{ skills: [{ name: 'Knack' }] }, 'skills[0] (Knack): traits: name at least one'],
  [{ profiles: [{ name: 'Thug', stats: { ...STATS, t: 30 } }] }, 'profiles[0] (Thug): stats.t: '],
  [
    { gangs: [{ name: 'Rats', fighters: [{ name: 'Ann', stats: STATS, weapons: ['Zapper'] }] }] },
    'gangs[0] (Rats): fighters[0] (Ann): weapons: there is no weapon called "Zapper"',
  ],
  [{ ...gun({}), name: 'Malice' }, 'name: "Malice" is taken by the book Malice'],
  [{ ...gun({}), books: ['tome'] }, 'books: there is no book called "tome"'],
  [{ weapons: Array(201).fill({}) }, 'weapons: is over the limit of 200 entries'],
])('a fault names its entry and field: %#', (lists, complaint) =>
  expect(checkPack(packWith(lists))).rejects.toThrow(complaint),
);

test('the command line plays a pack’s gang against a book’s, on two threads', () => {
  const { folder, output } = commandLine();
  writeFileSync(join(folder, 'pack.json'), JSON.stringify(example));
  output('sim --pack pack.json --gang sump-dogs --gang sappers --ai rush --battles 1 --jobs 2 --save out');
  const [file] = readdirSync(join(folder, 'out'));
  expect(output(`replay report out/${file}`)).toContain('Books: Malice.');
});
