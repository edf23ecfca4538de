import { describe, expect, test } from 'vitest';
import { found } from '../../../src/campaign/founding';
import { balanceOf } from '../../../src/campaign/ledger';
import { fighterOf } from '../../../src/campaign/members/queries';
import { readInjuries, SCARS } from '../../../src/campaign/pasting/injuries';
import { playersAmong, readGame } from '../../../src/campaign/pasting/readGame';
import { readTerritories } from '../../../src/campaign/pasting/territories';
import { fighterOf as fileOf } from '../../../src/gang/sheets/readSheets';
import { SHEET_FORMATS } from '../../../src/gang/sheets/writeSheet';
import { campaignSheet } from '../../../src/present/campaign/sheet';
import { CORE_RULES, usualCharter } from '../../../src/ruleset/campaignRules';
import { INJURIES } from '../../../src/traits/injuries';
import { MUTATIONS } from '../../../src/traits/mutations';
import { Table } from '../support/campaign';

const STATS = 'WS 3 BS 3 S 3 T 3 W 1 I 3 A 1 Ld 7';
const sheet = (name, ...lines) => [`Name: ${name}`, 'Weapons: autogun', ...lines, STATS].join('\n');
const read = (...blocks) => readGame(CORE_RULES, blocks.join('\n\n'));
const careers = (post) => post.readings.map(({ key, fighter }) => ({ name: fighter.name, ...post.careers.get(key) }));
const owners = (post) => careers(post).map(({ name, player, purse }) => `${name} ${player} ${purse}`);

describe('injuries', () => {
  test('every injury and mutation is read from its own name', () => {
    expect(SCARS.toSorted()).toEqual(Object.keys({ ...INJURIES, ...MUTATIONS }).toSorted());
    for (const id of SCARS)
      expect(readInjuries(CORE_RULES.market.traits[id].name)).toEqual({ scars: [id], doubts: [] });
  });

  test('every row of the serious injury table is read from its name', () => {
    for (const { name, effects } of CORE_RULES.tables['serious-injury'].rows)
      if (effects[0].do === 'scar') expect(readInjuries(name).scars, name).toEqual([effects[0].id]);
  });

  test.each([
    ['lost left eye', ['left-eye-blinded']],
    ['smashed right leg x1', ['right-leg-smashed']],
    ['Chest wound x2 and shellshock.', ['chest-wound', 'chest-wound', 'shell-shock']],
    ['2x chest wounds (-2 T)', ['chest-wound', 'chest-wound']],
    ['missing arm (L); broken right arm', ['left-arm-destroyed', 'right-arm-smashed']],
    ['lost left arm (one hand only, -1 S)', ['left-arm-destroyed']],
    ['blind in both eyes', ['left-eye-blinded', 'right-eye-blinded']],
    ['deaf in both ears', ['deafened', 'deafened']],
    ['deaf in left ear', ['deafened']],
    ['lost two fingers on right hand', ['right-hand-injured']],
    ['None.', []],
    ['-', []],
  ])('%s', (typed, scars) => expect(readInjuries(typed)).toEqual({ scars, doubts: [] }));

  test.each([
    ['lost an eye', /left or right/, ['left-eye-blinded', 'right-eye-blinded']],
    ['left leg', /more than one injury/, ['left-leg-smashed', 'left-leg-destroyed']],
    ['scarred', /which kind/, ['horrible-scars', 'impressive-scars']],
    ['chest wound (healed)', /put right/, ['chest-wound']],
    ['bionic left eye', /put right/, ['left-eye-blinded']],
    ['chest wound x99', /count from 1 to 9/, ['chest-wound']],
    ['gout', /no injury or mutation/, []],
  ])('%s is not guessed at', (typed, why, options) =>
    expect(readInjuries(typed)).toEqual({
      scars: [],
      doubts: [{ typed, options, message: expect.stringMatching(why) }],
    }),
  );

  test.each([
    'Injuries: chest wound, head wound',
    '[b]Serious Injuries[/b] chest wound, head wound',
    'Injuries:\nChest wound\nHead wound',
    '**Injuries:**\n\n- chest wound\n- head wound',
    'Injuries:[list][*]chest wound[*]head wound[/list]',
    'Injuries - chest wound,\nhead wound',
    'XP: 45 | Injuries: chest wound, head wound | Age: 30',
    '| Injuries | chest wound, head wound |',
    'Background: Born in a sump.\nInjuries: chest wound\nMutations: none\nOld injuries: head wound',
  ])('are found in %j, and the sheet around them is whole', (lines) => {
    const post = read(sheet('Vex', lines, 'Skills: Dodge'), sheet('Moth'));
    expect(careers(post).map(({ scars }) => scars)).toEqual([['chest-wound', 'head-wound'], []]);
    expect(post.readings[0]).toMatchObject({
      doubts: [],
      fighter: { skills: ['Dodge'], weapons: ['Autogun'], notes: [] },
    });
    expect(post.warnings).toEqual([]);
  });
});

describe('players', () => {
  test('a player’s line heads its sheets', () => {
    const post = read(
      'Player: Ann\nThrones: 1,045',
      sheet('Vex'),
      sheet('Moth'),
      `Player: Bo | Purse: 12t\n${sheet('Pip')}`,
    );
    expect(owners(post)).toEqual(['Vex Ann 1045', 'Moth Ann 1045', 'Pip Bo 12']);
  });

  test('or closes each of them', () => {
    const post = read(sheet('Vex'), 'Player: Ann\nThrones: 45', sheet('Moth'), sheet('Pip'), 'Player: Bo');
    expect(owners(post)).toEqual(['Vex Ann 45', 'Moth  undefined', 'Pip Bo undefined']);
  });

  test('or is a column of a roster', () => {
    const post = read(
      '| Name | Player | WS | BS | S | T | W | I | A | Ld | Injuries | Thrones |\n| Vex | Ann | 3|3|3|3|1|3|1|7| deaf | 5 |\n| Pip | Bo | 3|3|3|3|1|3|1|7| none | 9 |',
    );
    expect(owners(post)).toEqual(['Vex Ann 5', 'Pip Bo 9']);
    expect(careers(post)[0].scars).toEqual(['deafened']);
    expect(post.readings[0].fighter.bio).toEqual({});
  });

  test('two purses for one player are not added up', () => {
    const post = read(sheet('Vex', 'Player: Ann', 'Thrones: 45'), sheet('Moth', 'Player: ann', 'Thrones: 50'));
    expect(playersAmong(careers(post))).toMatchObject([
      { name: 'Ann', purse: 45, doubt: expect.stringContaining('45 and 50') },
    ]);
  });

  test.each([
    [[sheet('Vex', 'Thrones: 1.234')], /Line 3: "1.234" is not one whole number/],
    [[sheet('Vex', 'Thrones: -5')], /"-5" is not one whole number/],
    [['Thrones: 200', sheet('Vex')], /read as the gang’s bank/],
    [['Injuries: deaf', sheet('Vex')], /Line 1: "deaf" belongs to no sheet/],
    [['Bank: 5', sheet('Vex'), 'Bank: 6'], /the bank is given again, as "6"/],
    [['[quote]Territories: Slag[/quote]', sheet('Vex', 'Player: Ann')], /in a quotation/],
  ])('%j is warned of', (blocks, why) => expect(read(...blocks).warnings).toEqual([expect.stringMatching(why)]));
});

describe('territories', () => {
  const held = (text) =>
    readTerritories(CORE_RULES, text).territories.map(({ kind, place }) => (place ? `${kind} ${place}` : kind));

  test.each([
    ['Drinking Hole (North Cirset), 2x Slag', ['drinking-hole north-cirset', 'slag', 'slag']],
    ['two chem-pits in Madley’s Mope and a vent', ['chem-pit madleys-mope', 'chem-pit madleys-mope', 'vents']],
    ['Slag, Workshop (Solstar, base)', ['workshop solstar', 'slag']],
    ['Slag x2 (Grim Town, Solstar)', ['slag solstar', 'slag grim-town']],
    ['Farville: Old Ruins (2D10+10), Archeotech hoard', ['old-ruins farville', 'archeotech farville']],
  ])('%s', (text, expected) => {
    expect(held(text)).toEqual(expected);
    expect(readTerritories(CORE_RULES, text).doubts).toEqual([]);
  });

  test.each([
    ['Slag (Cirset)', ['slag'], /could be part of North Cirset, East Cirset/],
    ['Slag (Atlantis)', ['slag'], /without "atlantis": it is no settlement/],
    ['Slag in Gelttown', [], /no gang holds ground/],
    ['Moon base', [], /no territory that the game knows/],
    ['Slag or Vents', [], /could be Slag or Vents/],
    ['60x Slag, Vents', Array(60).fill('slag'), /Only the first 60/],
    ['900x Slag', [], /count from 1 to 60/],
  ])('%s says why it is doubted', (text, expected, why) => {
    expect(held(text)).toEqual(expected);
    expect(readTerritories(CORE_RULES, text).doubts).toEqual([expect.stringMatching(why)]);
  });

  test('are found after the last sheet, with the bank and the gang’s name', () => {
    const post = read(
      sheet('Vex'),
      '-----',
      '[b]Gang:[/b] Sump Dogs\n[b]Gang bank:[/b] 210 thrones\n[b]Territories[/b]\n- Slag\n- Vents',
    );
    expect(post.gang).toEqual({ name: 'Sump Dogs', bank: 210, territories: [{ kind: 'slag' }, { kind: 'vents' }] });
    expect([post.skipped, post.warnings]).toEqual([[], []]);
  });
});

describe.each(SHEET_FORMATS)('a campaign’s sheets as %s', (format) => {
  test('found a campaign with the same fighters, players and purses', () => {
    const table = new Table({ mode: 'gm', shares: 3 });
    const members = table.ranks(table.own.id);
    const extra = [
      ['deafened', 'deafened'],
      ['chest-wound', 'chest-wound', 'chest-wound'],
      ['left-eye-blinded', 'right-eye-blinded'],
    ];
    for (const [place, member] of members.entries()) {
      member.scars = extra[place] ?? SCARS.filter((_, index) => index % 6 === place - 3);
      member.sheet = { ...member.sheet, experience: member.sheet.experience + 17 * place };
    }
    members[0].sheet = { ...members[0].sheet, stats: { ...members[0].sheet.stats, ld: 5 } };
    table.campaign.players[1].name = '[b]x_Bo_x: *the* 2nd';
    const post = read(members.map((member) => campaignSheet(table, member, format)).join('\n\n---\n\n'));
    expect([post.warnings, post.skipped, post.readings.flatMap(({ doubts }) => doubts)]).toEqual([[], [], []]);
    const shares = playersAmong(
      post.readings.map((reading) => ({ ...post.careers.get(reading.key), sheet: fileOf(reading) })),
    ).map(({ name, purse, careers: fighters }) => ({ name, purse, fighters }));
    const gangs = [{ ...usualCharter(), name: post.gang.name, shares }];
    const again = {
      rules: CORE_RULES,
      campaign: found(CORE_RULES, { name: 'Again', mode: 'gm', seed: 'b', books: [], gangs }),
    };
    const summary = (game) =>
      game.campaign.members
        .filter(({ owner }) => owner)
        .map((member) => ({
          ...fighterOf(game, member),
          look: undefined,
          role: undefined,
          experience: member.sheet.experience,
          player: game.campaign.players.find(({ id }) => id === member.owner).name,
          purse: balanceOf(game, member.owner),
        }));
    expect(summary(again)).toEqual(summary(table));
    expect(summary(again)).toHaveLength(9);
  });

  test('say that a passing ailment is left behind', () => {
    const table = new Table();
    table.who('Vex').ailments = [{ name: 'Battered', changes: { t: -1 }, traits: [] }];
    const post = read(campaignSheet(table, table.who('Vex'), format));
    expect(post.readings[0].stats).toEqual(table.who('Vex').sheet.stats);
    expect(post.warnings).toEqual([expect.stringContaining('"Battered" will pass')]);
  });
});
