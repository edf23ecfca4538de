import { describe, expect, test } from 'vitest';
import AVAILABILITY from '../../../../assets/packs/malice/availability/arms.json';
import { roundsLeft } from '../../../../src/battle/queries/guns';
import { armsOf } from '../../../../src/content/arms';
import { faultsOf, fighterFaults } from '../../../../src/gang/legality';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { gangFilesOf, marketOf } from '../../../../src/ruleset/books/market';
import { fight, shot } from '../../support/attacks';
import { choice } from '../../support/choices';
import { kitFrom } from '../../support/fighters';
import { about } from '../../support/lines';
import { yard } from '../../support/proofs';
import { stage } from '../../support/stage';

const books = ['malice'];
await loadBooks(['malice', 'dark-millennium']);
const market = marketOf(books);

const fitted = (name, ...fittings) => ({ name, with: fittings });
const fired = (weapon, ann = {}, how = {}) => shot(weapon, { ...how, books, ann: { ...ann, books } });
const fought = (weapon, ann = {}) => fight({ weapons: [weapon], books, ...ann }, { books }, { books }).fight;
const field = (cast) => yard(cast, { books });
const bodyOf = (game, id) => game.battle.world.body[id];

const sappers = gangFilesOf(books).find(({ id }) => id === 'sappers').value;
const faultsWith = (weapon) =>
  fighterFaults(market, { ...sappers.fighters[2], weapons: [weapon] }).map(({ reason }) => reason);

test('the Sappers are legal, and each rated item exists', () => {
  expect(faultsOf(market, sappers)).toEqual([]);
  const ids = [...market.weapons, ...market.ammo, ...market.gear].map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(Object.keys(AVAILABILITY)));
});

describe('fittings', () => {
  test.each([
    [fitted('Boltgun', 'Bayonet'), 'Strength 3', 1],
    [fitted('Autogun', 'Thresher'), 'Strength 5', 1],
    ['Shotgun-halberd', 'Strength', 1],
  ])('%j fights with its blade and none of the gun’s figures', (weapon, strength, damage) => {
    const [blow] = fought(weapon).flurries[0].strikes;
    expect([blow.cause, blow.wound.basis.label, blow.damage, blow.woundRolls]).toEqual([
      expect.stringMatching(/bayonet|thresher|halberd/),
      expect.stringContaining(strength),
      damage,
      1,
    ]);
  });

  test('a rail allows a second sight, and no third', () => {
    const sights = ['Mono sight', 'Telescopic sight'];
    expect(faultsWith(fitted('Lasgun', ...sights))).toHaveLength(1);
    expect(faultsWith(fitted('Lasgun', 'Second sight rail', ...sights))).toEqual([]);
    expect(faultsWith(fitted('Lasgun', 'Second sight rail', 'Infra-red sight', ...sights))).toHaveLength(1);
  });

  test('a weapon has one quality and one blade', () => {
    expect(faultsWith(fitted('Lasgun', 'Good quality', 'Best quality'))).not.toEqual([]);
    expect(faultsWith(fitted('Lasgun', 'Bayonet', 'Thresher'))).not.toEqual([]);
  });

  test.each([
    ['Poor quality', 5, 5, -1],
    ['Good quality', 3, 3, 1],
    ['Best quality', 3, 2, 1],
  ])('%s hits on %i+ far off, stays loaded on %i+, and changes WS by %i', (quality, hit, ammo, ws) => {
    const attack = fired(fitted('Autogun', quality), {}, { range: 'long' });
    expect([attack.volley.aim.hit.need, attack.parties[0].ammo.threshold.need]).toEqual([hit, ammo]);
    const bonusOf = (weapon) => fought(weapon).contest.pools[0].bonus.value;
    expect(bonusOf(fitted('Sword', quality)) - bonusOf('Sword')).toBe(ws);
    expect(bonusOf(fitted('Autopistol', quality))).toBe(bonusOf('Autopistol'));
  });

  test('a compact sword cannot parry, and is drawn against a charge', () => {
    const bob = { weapons: ['Lasgun', fitted('Sword', 'Compact pattern')], held: [0], books };
    const { contest, flurries } = fight({ charging: true, books }, bob, { books }).fight;
    expect([contest.pools[0].parriesAgainst, flurries[1].strikes[0].cause]).toEqual([0, 'Compact sword']);
  });

  test('a grip re-rolls a 1, and speed clips mend a failed ammo roll', () => {
    const { volley, parties } = fired(fitted('Stub revolver', 'Custom grip', 'Speed clips'));
    expect([volley.aim.rerollOne.need, parties[0].ammo.mends[0].need]).toEqual([4, 3]);
  });

  test('an auxiliary launcher is reloaded in an activation', () => {
    const game = field({
      Ann: { at: 'A1', weapons: [fitted('Autogun', 'Auxiliary grenade launcher')] },
      Bob: { at: 'N1' },
    });
    game.play('Ann shootAt G3 1', [5]);
    game.pass('Ann Bob Bea');
    expect(game.refusal('Ann shootAt G3 1')).toMatch(/out of/);
    expect(game.play('Ann ability auxiliary-launcher 1')).toContain('Ann is done');
    game.pass('Bob Bea');
    expect(game.refusal('Ann shootAt G3 1')).toBeUndefined();
  });

  test('a platform gives +1 within its arc, and holds its gunner until it is packed up', () => {
    const Ann = { at: 'C1', s: 4, weapons: [fitted('Heavy stubber', 'Weapon platform')] };
    const game = field({ Ann, Bob: { at: 'N1' }, Ben: { at: 'B5' } });
    game.play('Ann ability weapon-platform D1');
    game.pass('Bob Ben Bea');
    expect(game.refusal('Ann shoot Ben')).toMatch(/outside the arc/);
    expect(game.refusal('Ann move C2')).toBeDefined();
    expect(game.play('Ann shoot Bob', [2])).toContain('Ann hit [2] 3+: miss');
    game.pass('Bob Ben Bea');
    game.play('Ann ability platform-east');
    game.pass('Bob Ben Bea');
    expect(game.refusal('Ann shoot Ben')).toBeUndefined();
  });
});

describe('gear', () => {
  test('the Hunter links to one target at a time, once in an activation', () => {
    const game = field({ Ann: { at: 'A1', weapons: ['Stub carbine'], gear: ['Hunter Mk I'] }, Bob: { at: 'E1' } });
    expect(choice('normal', game)).toMatchObject({ ability: 'hunter-visor' });
    game.play('Ann ability hunter-visor Bob');
    expect(game.refusal('Ann ability hunter-visor Bea')).toMatch(/once/);
    expect(game.play('Ann shoot Bob', [2])).toContain('Ann hit [2] 3+: miss');
    game.pass('Ann Bob Bea');
    game.play('Ann ability hunter-visor Bea');
    expect(game.play('Ann shoot Bob', [2])).toContain('Ann hit [2] 4+: miss');
  });

  test('Total Recall throws a weapon and keeps it, unless that is unwieldy', () => {
    const spec = { weapons: ['Knife', 'Massive axe'], gear: ['Total Recall'], books };
    expect(armsOf(kitFrom(spec)).map(({ name }) => name)).toEqual(['Knife', 'Massive axe', 'Knife (thrown)']);
    expect(fired('Knife', spec, { slot: 2 }).volley.forfeits).toBeUndefined();
  });

  test('Traversal gear crosses the yard, and then dodges on a 6', () => {
    const game = field({ Ann: { at: 'A1', gear: ['Traversal gear'] }, Bob: { at: 'A5', weapons: ['Stub carbine'] } });
    game.play('Ann move N1');
    expect(game.play('Bob shoot Ann', [5, 6])).toContain('Ann avoid [6] 6+: pass');
  });

  test('climbing gear reaches a ledge with no ladder', () => {
    const game = stage(
      ['......', '==____'],
      { Ann: { at: 'C1', gear: ['Climbing gear'] }, Bob: { at: 'F1' } },
      { books },
    );
    expect(about(game.play('Ann ability climbing-gear B1^1', [4]), 'test', 'leaps')).toEqual([
      'Ann test [4] ≤4: pass',
      'Ann leaps to B1^1',
    ]);
  });
});

describe('drugs', () => {
  const dosed = (mark, marks = []) =>
    field({
      Ann: { at: 'A1', gear: ['Detox'], body: { marks: [mark, ...marks] } },
      Abe: { at: 'A3' },
      Ada: { at: 'A4' },
      Amy: { at: 'A5' },
      Al: { at: 'B5' },
      Bob: { at: 'N1' },
    });

  test.each([
    [1, 'standing', []],
    [2, 'standing', ['malice-sedated']],
    [3, 'standing', ['malice-sedated', 'fatigue-1']],
    [5, 'standing', ['malice-sedated', 'fatigue-3']],
    [6, 'out', ['knocked-out']],
  ])('against a sedative, Toughness 3 with one fatigue rolls %i and is %s with %j', (face, state, marks) => {
    const game = dosed('malice-sedated', ['fatigue-1']);
    game.pass('Ann Abe Ada Amy Al Bob Bea', [face]);
    const body = bodyOf(game, 0);
    expect(body).toMatchObject({ state, marks: state === 'out' ? expect.arrayContaining(marks) : marks });
  });

  test.each([
    [[6, 4, 4], 'poisoned-to-death'],
    [[6, 4, 3], 'knocked-out'],
  ])('poison and rolls of %j leave the mark %s', (faces, mark) => {
    const game = dosed('malice-poisoned');
    game.pass('Ann Abe Ada Amy Al Bob Bea', faces);
    expect(bodyOf(game, 0).marks).toContain(mark);
  });

  test('the computer takes its Detox, which ends the dose', () => {
    const game = dosed('malice-poisoned');
    expect(choice('normal', game)).toMatchObject({ ability: 'detox' });
    game.play('Ann ability detox');
    expect(bodyOf(game, 0)).toMatchObject({ marks: [], spent: ['detox'] });
  });

  test('a syringe is a struggle, and only a success uses the dose', () => {
    const jab = (face) => {
      const game = field({ Ann: { at: 'A1', i: 4, gear: ['Sedative'] }, Bob: { at: 'B1' } });
      game.play('Ann ability sedative-syringe Bob', [face]);
      return [bodyOf(game, 0).spent, bodyOf(game, 1).marks];
    };
    expect([jab(2), jab(3)]).toEqual([
      [[], []],
      [['sedative-syringe'], ['malice-sedated']],
    ]);
  });

  test('gas doses whoever fails to hold their breath', () => {
    const game = field({ Ann: { at: 'A1', weapons: ['Poison gas grenade'] }, Bob: { at: 'F1' } });
    game.play('Ann shootAt F1', [5, 4]);
    expect(bodyOf(game, 1).marks).toEqual(['malice-poisoned']);
  });

  test('Lux cancels flesh wounds', () => {
    const Ann = { at: 'A1', weapons: ['Stub carbine'], gear: ['Lux'], body: { fleshWounds: 2 } };
    const game = field({ Ann, Bob: { at: 'E1' } });
    expect(choice('normal', game)).toMatchObject({ ability: 'lux' });
    game.play('Ann ability lux');
    expect(game.play('Ann shoot Bob', [2])).toContain('Ann hit [2] 4+: miss');
  });
});

describe.each([[['malice', 'dark-millennium']], [['dark-millennium', 'malice']]])(
  'with rounds counted, under %j',
  (on) => {
    const armedWith = (weapon, used = []) =>
      yard(
        { Ann: { at: 'A1', weapons: [weapon] }, Bob: { at: 'N1' } },
        { books: on, dress: ({ arms }) => arms.splice(0, 1, { ...arms[0], used }) },
      );

    test('speed clips fill a revolver’s six chambers in place of a move', () => {
      const game = armedWith(fitted('Double-action', 'Speed clips'), [0, 0, 0, 0]);
      expect(roundsLeft(game.battle.world, 0, 0)).toBe(2);
      game.play('Ann ability speed-clips 0');
      expect([roundsLeft(game.battle.world, 0, 0), game.refusal('Ann shoot Bob')]).toEqual([6, undefined]);
    });

    test('an auxiliary launcher holds one grenade, and leaves the gun’s magazine alone', () => {
      const game = armedWith(fitted('Autogun', 'Auxiliary grenade launcher'));
      const full = roundsLeft(game.battle.world, 0, 0);
      game.play('Ann shootAt G3 1', [5]);
      expect(game.battle.world.arms[0]).toMatchObject({ jammed: [1], used: [1] });
      expect(roundsLeft(game.battle.world, 0, 0)).toBe(full);
    });
  },
);
