import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeWish } from '../../../src/orders/describe';
import { readPosts } from '../../../src/orders/reading/readPosts';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const { world } = stage([openPlan(14, 14), `==${'_'.repeat(12)}/`.repeat(14).slice(0, -1)], {
  Ash: { at: 'C1', weapons: ['Autogun', 'Chainsword', 'Laspistol', 'Frag grenade', 'Smoke bomb'] },
  'Ann Harrow': { at: 'C2', weapons: ['Heavy stubber'] },
  Axe: { at: 'C3', weapons: ['Axe'] },
  Bristle: { at: 'N1' },
  'Big Léo': { at: 'N2' },
  'Big Tom': { at: 'N3' },
}).battle;

function understood(posts) {
  const { orders, strays } = readPosts(world, posts);
  return [
    ...Array.from(orders, ([id, order]) =>
      [`${world.fighter[id].name}:`, order.fault ?? describeWish(world, id, order), ...order.remarks].join(' '),
    ),
    ...strays.map(({ line, why }) => `Line ${line}: ${why}`),
  ];
}

test.each([
  'Ash: move F12, shoot Bristle',
  'ASH:MOVE F12,SHOOT BRISTLE',
  'ash - moves to f12 and shoots at bristle.',
  'Ash moves to F12, then fires on Bristle',
  'Ash will go to F-12 -> take a shot at Bristle',
  'Ash (posted late): F12; aim at Bristle and fire',
  'Ash: shoot Bristle from F12',
  'Ash: "Eat lead!" Move F12 shoot Bristle',
  'Ash: move F12\r\nAsh: shoot Bristle\r\n',
  '[b]Ash[/b]\n[list][*]Move to F12[*]Shoot Bristle[/list]',
  '[spoiler=Orders][color=red]Ash:[/color] move F12, [s]charge Tom[/s] shoot Bristle[/spoiler]',
  "OOC: sorry I'm late. Ash moves to F12 and shoots Bristle.",
  'Ash: move F12\nEdit: and shoot Bristle',
  '**Ash:**\n\n- Move: F12\n- Action: shoot Bristle',
  '| Ash | move F12 | shoot Bristle |',
  '\ufeff1. @Ash：\u00a0move F12 & shoot Bristle',
  'Sorry for the wait, all!\n\nAsh grins and spits.\n\nAsh: move F12, shoot Bristle\n\nShoot, is it that late?',
  '[quote=GM]Axe runs to G7.\nAxe: G7, standing[/quote]\nAsh: move F12, shoot Bristle',
])('%j is a move and a shot', (posts) => {
  expect(understood(posts)).toEqual(['Ash: Move to F12, then shoot Bristle']);
});

test.each([
  ['charge nearest', 'Charge the nearest'],
  ['run and charge Bristle with the sword', 'Charge Bristle (chainsword)'],
  ['shoot Bristle with my autogun (rapid fire)', 'Shoot Bristle (autogun, rapid fire)'],
  ['pistol Tom or Leo', 'Shoot Big Tom (laspistol), or else shoot Big Léo (laspistol)'],
  ['charge Bristle if possible, otherwise shoot him', 'Charge Bristle, or else shoot Bristle'],
  ['advance and shoot whoever is nearest', 'Advance, then shoot the nearest'],
  ['advance, rapid fire at nearest', 'Advance, then shoot the nearest (rapid fire)'],
  ['overwatch, rapid fire', 'Stand watch (rapid fire)'],
  ['moves up and opens fire on Tom', 'Advance, then shoot Big Tom'],
  ["charge nearest\nedit: if she can't reach, just get into cover", 'Charge the nearest, or else take cover'],
  [
    "charge Tom. If I can't make it, run towards him",
    'Charge Big Tom, or else run towards Big Tom Passed over “make”.',
  ],
  ['charge Tom; if out of range, shoot him', 'Charge Big Tom, or else shoot Big Tom'],
  ['stay put and shoot anything that moves', 'Stay put, then stand watch'],
  ['keep fighting', 'Charge the best target'],
  ['go on overwatch', 'Stand watch'],
  ['cover Ann', 'Stand watch'],
  ['move into cover, then fire at will if able', 'Take cover, then shoot the best target if possible'],
  ['throw smoke at F12', 'Throw at F12 (smoke bomb)'],
  ['shoot Bristle, then retreat to A1^1', 'Shoot Bristle, then move to A1^1'],
  ['climb to B2 level 1', 'Move to B2^1'],
  ['sprint toward Tom', 'Run towards Big Tom'],
  ["don't move, shoot the closest", 'Stay put, then shoot the nearest'],
  ['fall back, hold fire', 'Fall back; hold fire if charged'],
  ['heal Axe', 'Treat Axe'],
  ['shoot Brsitle', 'Shoot Bristle Read “Brsitle” as Bristle.'],
  ['move to F12 and take cover', 'Move to F12'],
  ['run to F12, staying in cover', 'Run to F12'],
  ['move to F12 or take cover', 'Move to F12, or else take cover'],
  ['move to F12 via D4', 'Move to D4, then move to F12'],
  ['move to F12 from C1', 'Move to F12'],
  ['move C1 to F12', 'Move to F12'],
  ['throw smoke at F12 from D4', 'Move to D4, then throw at F12 (smoke bomb)'],
  ['run to F12\nEDIT: actually, make that G3', 'Run to G3'],
  ['move F12, shoot Tom\nEdit: move G3', 'Move to G3, then shoot Big Tom'],
  ['move F12, shoot Tom\nEdit: make that Bristle', 'Move to F12, then shoot Bristle'],
  ['shoot Tom\nEdit: take cover instead', 'Take cover'],
  ['creep carefully to F12, cackling', 'Move to F12 Passed over “carefully cackling”.'],
])('"%s" is understood', (order, meaning) => {
  expect(understood(`Ash: ${order}`)).toEqual([`Ash: ${meaning}`]);
});

test.each([
  ['shoot Zed', 'There is nobody called “Zed”.'],
  ['shoot Big', '“Big” could be Big Léo or Big Tom.'],
  ['shoot Bristle with the bolter', 'Ash has no bolter.'],
  ['throw gas at Bristle', 'Ash has no weapon called “gas”.'],
  ["don't shoot Bristle", "“don't” makes it yours to judge"],
  ['shoot Bristle unless he is down', '“unless” makes it yours to judge'],
  ['move F12, wallop Bristle', '“wallop Bristle” is not a known order.'],
  ['shoot Bristle, sidle F12', '“sidle F12” is not a known order.'],
  ['shoot Bristle, charge Tom', 'It makes two attacks.'],
  ['move F12 G13', 'It names both F12 and G13.'],
  ['climb the ladder and go on overwatch', 'in place of “ladder”'],
  ['move Z99', 'Z99 is off the board.'],
  ['move 4 north', 'in place of “4 north”'],
  ['retreat', '“fall back” to give ground, or “withdraw”'],
  ['head for the prize', 'This map has no prize ground.'],
  ['dance', 'There is no known order in it.'],
  [`move F12 ${'la '.repeat(300)}`, 'at most 600 characters'],
])('"%s" is not guessed at', (order, fault) => {
  expect(readPosts(world, `Ash: ${order}`).orders.get(0).fault).toContain(fault);
});

test.each([
  ['Ash spits on the floor. "Die!" She runs to J12.', 'Ash: Run to J12 Passed over “spits floor”.'],
  ['Ash raises her laspistol and fires at Tom', 'Ash: Shoot Big Tom (laspistol) Passed over “raises”.'],
  ['Ash sticks with Ann', 'Ash: Move towards Ann Harrow'],
  ...['Ash nearly shot Tom', 'Ash laughs as Tom runs to F12', 'Ash never shoots Tom', 'Ash wallops Tom'].map((talk) => [
    talk,
    'Line 1: It reads as talk. An order would start “Ash:”.',
  ]),
])('the story %j is followed or pointed out', (story, meaning) => {
  expect(understood(story)).toEqual([meaning]);
});

test('two who both shoot do not draw both pistols', () => {
  expect(understood('Ash and Ann both shoot Tom')).toEqual(['Ash: Shoot Big Tom', 'Ann Harrow: Shoot Big Tom']);
});

test('a fighter named after a weapon is told from the weapon', () => {
  expect(understood('Axe: charge Tom with axe\nBristle: shoot Axe')).toEqual([
    'Axe: Charge Big Tom (axe)',
    'Bristle: Shoot Axe',
  ]);
});

test('one line may hold several orders, and one order be for several', () => {
  expect(understood('Ash moves to F12 and Ann shoots Tom and Leo. Axe, Bristle: hold')).toEqual([
    'Ash: Move to F12',
    'Ann Harrow: Shoot Big Tom and Big Léo',
    'Axe: Hold',
    'Bristle: Hold',
  ]);
});

test("everyone else is the poster's own side, and a fighter's own order beats its gang's", () => {
  expect(understood('Ash: hold\nEveryone else: advance\n\nTom: pass\n\nGang B: take cover')).toEqual([
    'Ash: Hold',
    'Ann Harrow: Advance',
    'Axe: Advance',
    'Big Tom: Do nothing',
    'Bristle: Take cover',
    'Big Léo: Take cover',
  ]);
});

test('a later order replaces an earlier, a quoted one or a story does not, and each is told of', () => {
  expect(understood('Ash: hold\n\nAsh: move G7\n\n> Ash: pass\n> Axe: move D4')).toEqual([
    'Ash: Move to G7 In place of line 1: “hold” In place of line 5: “pass”',
    'Axe: Move to D4 From a quote.',
  ]);
  expect(understood('Ash: hold\n\nAsh charges Tom in his dreams')[0]).toMatch(/^Ash: Hold In place of line 3/);
});

test('a line that looks like an order and is for nobody is pointed out', () => {
  expect(understood('Zed: move F12\n\nBig: hold\n\nMaybe somebody could get to F12\n\nEDIT: just hide')).toEqual([
    'Line 1: There is nobody called “Zed”.',
    'Line 3: “Big” fits Big Léo and Big Tom.',
    'Line 5: It does not start with whose order it is.',
    'Line 7: It does not start with whose order it is.',
  ]);
});

test('any jumble of words gives orders or faults, and never an error', () => {
  const words = 'Ash Axe Tom : , or and shoot move F12 A1^9 with axe if him \n [b] > ( " everyone'.split(' ');
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.constantFrom(...words), fc.constantFrom(...words), fc.string())), (jumble) => {
      for (const { steps, fault } of readPosts(world, `Ash: ${jumble.join(' ')}`).orders.values())
        expect(steps.length > 0 || Boolean(fault)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
