import { describe, expect, test } from 'vitest';
import { depth } from '../../../src/art/projection';
import { propsOnBoard } from '../../../src/art/props/onBoard';
import { cellName, cellNamed, cellsNamed } from '../../../src/board/cellNames';
import { readTerrain } from '../../../src/board/level';
import { canStand, NOWHERE } from '../../../src/board/terrain';
import { settingOf } from '../../../src/scenes/effects/lasting/setting';
import { bordersOf, frontsOf, waysOut } from '../../../src/scenes/props/borders';
import { propsIn } from '../../../src/scenes/props/props';
import { Viewpoint } from '../../../src/scenes/Viewpoint';

const OPEN = '. '.repeat(12);
const terrain = readTerrain([
  [OPEN, `. .c${OPEN.slice(4)}`, `.     ${OPEN.slice(6)}`, ...Array(9).fill(OPEN)],
  [...Array(11).fill(' '.repeat(24)), OPEN],
]);
const at = (name: string) => cellNamed(terrain, name);
const area = (name: string) => cellsNamed(terrain, name).filter((cell) => canStand(terrain, cell));
const prop = (kind: string, name: string, more = {}) => ({
  kind,
  cell: at(name),
  carrier: null,
  doneBy: null,
  ...more,
});

/** The pictures that some presences stamp, by the depth that they are drawn at. */
function stamped(presences, topStorey = 1) {
  const sight = { left: -2000, top: -2000, right: 2000, bottom: 2000 };
  return presences.flatMap(([, presence]) => {
    const [order, pictures] = [presence.order(topStorey), []];
    const pad = new Proxy({}, { get: (_, method) => (picture) => method === 'stamp' && pictures.push(picture.key) });
    if (order !== undefined) presence.draw(pad, 0, 1, sight);
    return pictures.map((key) => ({ key, order }));
  });
}
const keysOf = (presences, topStorey?: number) => stamped(presences, topStorey).map(({ key }) => key);

describe('props', () => {
  const shown = (...props: object[]) => propsIn({ props, position: [] }, new Viewpoint(terrain));

  test('checkpoints are numbered among themselves, and loot that is carried or gone is not shown', () => {
    const props = [
      prop('loot', 'A1', { carrier: 0 }),
      prop('checkpoint', 'C1'),
      prop('loot', 'A1', { cell: NOWHERE, doneBy: 0 }),
      prop('checkpoint', 'D1', { doneBy: 0 }),
    ];
    expect(propsOnBoard(props).map(({ cell, number, done }) => [cellName(terrain, cell), number, done])).toEqual([
      ['C1', 1, false],
      ['D1', 2, false],
    ]);
  });

  test.each([
    ['cache', 'heap', 'rummaged'],
    ['site', 'still', 'wrecked still'],
    ['cage', 'cage front', 'burst cage front'],
  ])('a %s loses its marker and changes its look once it is done', (kind, before, after) => {
    const [whole, done] = [null, 0].map((doneBy) => keysOf(shown(prop(kind, 'E5', { doneBy }))));
    expect(whole).toEqual(expect.arrayContaining([`prop ${before}`, `prop pin ${kind}`]));
    expect(done).toContain(`prop ${after}`);
    expect(done.filter((key) => key === `prop ${before}` || key.includes('pin'))).toEqual([]);
  });

  test.each([0, 1, 2, 3])('a prisoner stands between the halves of a cage in view %i', (quarter) => {
    const view = Object.assign(new Viewpoint(terrain), { quarter });
    const layers = stamped(propsIn({ props: [prop('cage', 'E3')], position: [at('E3')] }, view));
    const [back, front] = ['back', 'front'].map((half) => layers.find(({ key }) => key === `prop cage ${half}`).order);
    expect(back).toBeLessThan(depth.standing(view.spotOf(at('E3'))));
    expect(front).toBeGreaterThan(depth.standing(view.spotOf(at('E3'))));
  });

  test('the cutaway takes a prop away with its storey', () => {
    const loot = shown(prop('loot', 'C12^1'));
    expect(keysOf(loot, 1)).toContain('prop strongbox');
    expect(keysOf(loot, 0)).toEqual([]);
  });
});

describe('grounds', () => {
  test('a base is not fenced round a crate or a pit within it, nor fortified along the edge of the board', () => {
    expect(bordersOf(terrain, area('A1:D4'))).toHaveLength(16);
    expect(frontsOf(terrain, area('A1:D4'))).toHaveLength(8);
  });

  test('an exit along one edge points that way, even in its corners', () => {
    expect(new Set(waysOut(terrain, area('K1:L12')).map(String))).toEqual(new Set(['1,0']));
  });
});

describe('conditions', () => {
  const setup = { sides: [{ team: 1, livery: { base: '#3090ff' } }] };
  const under = (conditions: string[], more = {}) => {
    const grounds = [{ kind: 'base', team: 1, cells: area('D4:H8') }];
    return keysOf(settingOf({ terrain, grounds, terms: { conditions }, ...more }, setup, new Viewpoint(terrain)));
  };

  test.each([
    ['toxic-dump', 'mist'],
    ['burning-wreckage', 'speck'],
    ['collapsing-dome', 'lump'],
    ['base-defence', 'banner #3090ff'],
    ['base-attack', 'searchlight'],
  ])('%s draws %s, and nothing does without it', (condition, picture) => {
    expect(under([condition]).join()).toContain(picture);
    expect(under([])).toEqual([]);
  });

  test('a breach breaks every barricade, and the alarm lights beacons', () => {
    const whole = under(['base-defence'], { breached: false });
    expect(under(['base-defence'], { breached: true }).filter((key) => whole.includes(key))).toEqual([]);
    expect(under(['base-attack'], { alarm: false })).not.toContain('prop beacon');
    expect(under(['base-attack'], { alarm: true })).toContain('prop beacon');
  });
});
