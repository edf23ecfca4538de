import { describe, expect, test } from 'vitest';
import { chooseCommand } from '../../../../src/ai/opponents';
import { abilityOrdersOf } from '../../../../src/battle/abilities/offered';
import { startBattle, submit } from '../../../../src/battle/battle';
import { viewOf } from '../../../../src/battle/stealth/view';
import { cellName, cellNamed } from '../../../../src/board/cellNames';
import { planOf } from '../../../../src/orders/following/plan';
import { Glossary } from '../../../../src/orders/reading/Glossary';
import { readOrder } from '../../../../src/orders/reading/readOrder';
import { guideActivation } from '../../../../src/present/guide/modes/guideActivation';
import { prospectsOf } from '../../../../src/present/guide/prospects';
import { copyFor, isPartial } from '../../../../src/replay/copyFor';
import { eventsOf, newRecord, recorded } from '../../../../src/replay/record';
import { viewerIn } from '../../../../src/replay/seats';
import { undone } from '../../../../src/replay/takeBack';
import { scriptedDice, seededDice } from '../../../../src/rules/dice';
import { loadBooks } from '../../../../src/ruleset/books/library';
import { RULESET } from '../../../../src/ruleset/ruleset';
import { levelFrom, openPlan } from '../../support/plans';
import { expectToFollow } from '../../support/sampling';
import { commandFrom, setupFrom, stage } from '../../support/stage';

await loadBooks(['malice', 'necro-99']);
const books = ['malice'];
const [HIDES, SHOWS] = [1, 6];

/** Ann lays what she carries, and it is then Bob's turn. A frag mine's slots are pressure, motion, remote and timed. */
function mined(weapon, order, face, bob = {}, more = {}) {
  const cast = { Ann: { at: 'B3', weapons: [weapon] }, Bob: { at: 'G3', t: 9, ...bob }, ...more, Bea: { at: 'N5' } };
  const game = stage(openPlan(14, 5), cast, { books });
  game.play(`Ann ability laying-mines ${order}`, [face]);
  game.play('Ann move A1');
  return game;
}
const guarded = ({ battle: { world } }) => world.traps[0].cells.map((cell) => cellName(world.terrain, cell)).sort();
const typesOf = (game) => game.events.map(({ type }) => type);
const placeOf = ({ battle: { world } }, id) => cellName(world.terrain, world.position[id]);
/** One hit, which fails to wound. */
const HARMLESS = [1, 1];

describe('triggers', () => {
  test('a hidden pressure mine goes off under an enemy who fails to notice it', () => {
    const game = mined('Frag mine', 'C3 0', HIDES);
    game.play('Bob move C3', [3, ...HARMLESS]);
    expect(typesOf(game)).toEqual(expect.arrayContaining(['trapGone', 'burst', 'caught']));
    expect(game.battle.world.traps).toEqual([]);
  });

  test('one who notices it stops a step short, and shows it to all', () => {
    const game = mined('Frag mine', 'C3 0', HIDES);
    game.play('Bob move C3', [2]);
    expect([placeOf(game, 1), game.battle.world.traps[0].hidden]).toEqual(['D3', false]);
  });

  test('a motion trigger guards the cells around it', () => {
    expect(guarded(mined('Frag mine', 'C3 1', HIDES))).toHaveLength(9);
  });

  test('a frag claymore reaches 8 metres in a cone of 35 degrees, and a krak claymore 2 metres in a line', () => {
    expect(guarded(mined('Frag claymore', 'C3 0', HIDES))).toEqual(['C3', 'D3', 'E2', 'E3', 'E4', 'F3']);
    expect(guarded(mined('Krak claymore', 'C3 0', HIDES))).toEqual(['C3']);
  });

  test('a claymore fires from where it lies, wherever its owner has gone', () => {
    const game = mined('Frag claymore', 'C3 0', SHOWS);
    game.play('Bob move F3', HARMLESS);
    expect(game.events.filter(({ type }) => type === 'caught')).toMatchObject([{ target: 1 }]);
  });

  test('a remote mine waits for its owner, who keeps its attack', () => {
    const game = mined('Frag mine', 'C3 2', HIDES);
    game.play('Bob move C3');
    game.pass('Bob Bea');
    game.play('Ann ability detonating C3', HARMLESS);
    expect(game.battle.world).toMatchObject({ traps: [], activation: { fighter: 0, attacked: false } });
  });

  test('a timed mine goes off as the next round ends', () => {
    const game = mined('Frag mine', 'C3 3', HIDES);
    game.pass('Bob Bea Ann Bob');
    expect(game.battle.world.traps).toHaveLength(1);
    game.pass('Bea');
    expect(game.battle.world.traps).toEqual([]);
  });

  test('a thrown grenade trips a sensor, and its blast does not', () => {
    const leftAfter = (at) => {
      const game = mined('Frag mine', 'C3 1', SHOWS, { weapons: ['Frag grenade'] });
      game.play(`Bob shootAt 0 ${at}`, [5]);
      return game.battle.world.traps.length;
    };
    expect([leftAfter('D3'), leftAfter('E3')]).toEqual([0, 1]);
  });

  test('its own side walks over it, and an enemy’s route goes round one that it knows of', () => {
    const game = mined('Frag mine', 'C3 0', SHOWS, { at: 'E3' }, { Abe: { at: 'C5' } });
    game.play('Bob move B3');
    game.pass('Bob');
    expect(typesOf(game)).not.toContain('burst');
    const own = mined('Frag mine', 'C3 0', SHOWS, {}, { Abe: { at: 'C5' } });
    own.pass('Bob');
    own.play('Abe move C3');
    expect(own.battle.world.traps).toHaveLength(1);
  });

  test('only Demolitions lays a grenade, which stays in plain sight', () => {
    const ann = (skills) =>
      stage(openPlan(6, 3), { Ann: { at: 'A1', weapons: ['Frag grenade'], skills }, Bob: { at: 'F3' } }, { books });
    expect(ann([]).refusal('Ann ability laying-mines B1 0')).toBe('That cannot be done there.');
    const game = ann(['Demolitions']);
    game.play('Ann ability laying-mines B1 0');
    expect(game.battle.world.traps).toMatchObject([{ hidden: false, underfoot: true }]);
  });
});

describe('clearing', () => {
  test('a search finds a mine within 4 cells, and none further off', () => {
    const found = (at) => {
      const game = mined('Frag mine', 'C3 0', HIDES, { at });
      game.play('Bob ability mine-search', [4]);
      return !game.battle.world.traps[0].hidden;
    };
    expect([found('G3'), found('H3')]).toEqual([true, false]);
  });

  test('defusing comes out as the panel says', () => {
    const { battle, table } = mined('Frag mine', 'C3 0', SHOWS, { at: 'D3', t: 3 });
    const { panel } = guideActivation(prospectsOf(table()), { action: 'ability', variant: 'Defuse at C3' }, {});
    const order = commandFrom(battle.world, 'Bob ability defusing C3');
    const outcomes = Array.from({ length: 2000 }, (_, seed) => {
      const { events, battle: after } = submit(RULESET, { ...battle, dice: seededDice(`${seed}`) }, order);
      const { state, fleshWounds } = after.world.body[1];
      if (state !== 'standing' || fleshWounds) return 'hurt';
      return events.some(({ type }) => type === 'befell') ? 'safe' : 'other';
    });
    const [safe, hurt] = [panel.chance.value, panel.casualties[0].hurt];
    expect(safe).toBe(0.5);
    expectToFollow(outcomes, [
      ['safe', safe],
      ['hurt', hurt],
      ['other', 1 - safe - hurt],
    ]);
  });

  test('a decoy trips a mine from a distance', () => {
    const game = mined('Frag mine', 'C3 0', SHOWS);
    game.play('Bob ability mine-decoy C3', [3]);
    expect(game.battle.world.traps).toEqual([]);
  });

  test('the preview of a move onto a known mine gives its odds', () => {
    const { table } = mined('Frag mine', 'C3 0', SHOWS, { t: 3 });
    const cell = cellNamed(table().world.terrain, 'C3');
    const { panel } = guideActivation(prospectsOf(table()), { action: 'move' }, { cell });
    expect(panel.notes[0].text).toMatch(/^Sets off the frag mine at C3: \d+% to be hurt/);
  });
});

test('under Necro ’99 too, a mine neither scatters nor owes an ammo roll, and a grenade still scatters', () => {
  const cast = { Ann: { at: 'B3', weapons: ['Frag mine', 'Frag claymore', 'Frag grenade'] }, Bob: { at: 'G3' } };
  const { weapons } = stage(openPlan(14, 5), cast, { books: ['malice', 'necro-99'] }).battle.world.fighter[0];
  const isAimed = ({ traits }) => traits.includes('scatters-wide') || traits.includes('teardrop');
  expect(weapons.slice(0, 3).map(isAimed)).toEqual([false, false, true]);
});

describe('the Ability panel', () => {
  const cast = { Ann: { at: 'B3', weapons: ['Frag mine', 'Frag mine'] }, Bob: { at: 'G3' } };

  test('has one row for each trigger, and keeps the picked cell between them', () => {
    const table = stage(openPlan(14, 5), cast, { books }).table();
    const prospects = prospectsOf(table);
    const { click } = guideActivation(prospects, { action: 'ability' }, { cell: cellNamed(table.world.terrain, 'A2') });
    const rows = guideActivation(prospects, click.intent, {}).panel.variants.filter(({ label }) => /mine/.test(label));
    expect(rows.map(({ label }) => label)).toEqual(
      ['pressure', 'motion', 'remote', 'timed'].map((trigger) => `Lay frag mine (${trigger})`),
    );
    const { confirm } = guideActivation(prospects, rows[2].intent, {});
    expect([confirm.order.slot, cellName(table.world.terrain, confirm.order.at)]).toEqual([2, 'A2']);
  });
});

describe('a hidden mine', () => {
  test('is in no view or copy but its own side’s', () => {
    const level = levelFrom([openPlan(9, 3)], [['A1:A3'], ['I1:I3']]);
    const setup = setupFrom(
      level,
      { Ann: { i: 9, weapons: ['Frag mine'] }, Bob: { i: 1 } },
      { books, controllers: ['normal', 'human'] },
    );
    const opening = startBattle(RULESET, setup, seededDice('mine'));
    expect(viewerIn(opening.battle.world)).toBe(1);
    const [order] = abilityOrdersOf({ world: opening.battle.world, ruleset: RULESET }, 0);
    const laid = submit(RULESET, { ...opening.battle, dice: scriptedDice([HIDES]) }, order);
    const record = recorded(newRecord(setup, 'mine', opening), order, 'normal', laid);
    const tells = (viewer) => eventsOf(copyFor(record, viewer).record.entries).some((event) => event.at === order.at);
    expect([0, 1, 'all'].map(tells)).toEqual([true, false, false]);
    expect(isPartial(copyFor(record, 'all').record)).toBe(true);
    expect([0, 1].map((team) => viewOf(laid.battle.world, team).traps.length)).toEqual([1, 0]);
    const walk = commandFrom(laid.battle.world, 'Bob move H2');
    const ended = submit(RULESET, laid.battle, { type: 'end', fighter: 0 });
    const walked = recorded(
      recorded(record, { type: 'end', fighter: 0 }, 'normal', ended),
      walk,
      'human',
      submit(RULESET, ended.battle, walk),
    );
    expect(undone(walked).refusal).toBe('While the enemy has a mine hidden, a move stands.');
  });
});

describe('the computer and posted orders', () => {
  const sapper = () =>
    stage(
      openPlan(14, 5),
      { Ann: { at: 'B3', ws: 1, weapons: ['Frag mine'] }, Bob: { at: 'N3', ws: 6, weapons: ['Sword'] } },
      { books },
    );

  test('the computer sets off a remote mine once an enemy is beside it', () => {
    const game = mined('Frag mine', 'C3 2', HIDES, { t: 3 });
    game.play('Bob move D3');
    game.pass('Bob Bea');
    expect(chooseCommand('normal', game.table(), null)).toMatchObject({ ability: 'detonating' });
  });

  test('an order names an ability, a weapon and a cell', () => {
    const table = sapper().table();
    const { steps, fault } = readOrder(new Glossary(table.world, []), 0, 'lay a frag mine at C4, then walk to A1');
    expect(fault).toBeUndefined();
    expect(planOf(table, steps).acts.map(({ order }) => cellName(table.world.terrain, order.at ?? order.to))).toEqual([
      'C4',
      'A1',
    ]);
  });
});
