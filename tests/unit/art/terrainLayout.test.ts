import { describe, expect, test } from 'vitest';
import foundry from '../../../levels/cinder-foundry.json';
import hab from '../../../levels/hab-stack.json';
import sump from '../../../levels/sump-outfall.json';
import { Occlusion } from '../../../src/art/terrain/layout/Occlusion';
import { isShown } from '../../../src/art/terrain/layout/part';
import { layOutParts } from '../../../src/art/terrain/layout/parts';
import { surveySite } from '../../../src/art/terrain/layout/site';
import { cellNamed } from '../../../src/board/cellNames';
import { readLevel } from '../../../src/board/level';
import { baseScale, MATCHED_PIXELS, matchedScale } from '../../../src/scenes/terrain/resolution';

function lay(...storeys: string[][]) {
  const level = readLevel({
    format: 'hive-ulysses-level',
    version: 1,
    name: 'Test',
    deployment: [['A1'], ['B1']],
    storeys,
  });
  const site = surveySite(level);
  const parts = layOutParts(site);
  return {
    site,
    occlusion: new Occlusion(level.terrain, parts),
    cell: (name: string) => cellNamed(level.terrain, name),
    count: (kind: string, topStorey = storeys.length - 1) =>
      parts.filter((part) => part.subject.kind === kind && isShown(part, topStorey)).length,
  };
}

const OPEN = '. . . . ';
const AIR = '        ';

describe('laying out scenery', () => {
  test('a grating is railed on its open sides, except where a ladder arrives', () => {
    expect(lay([OPEN, '. . .<. ', OPEN], [AIR, '  =     ', AIR]).count('rail')).toBe(3);
  });

  test('a plate has no rails, and stands on pillars unless a wall carries it', () => {
    const onPillars = lay([OPEN, OPEN, OPEN], [AIR, '  .     ', AIR]);
    expect([onPillars.count('rail'), onPillars.count('pillar')]).toEqual([0, 4]);
    expect(lay([OPEN, '. ##. . ', OPEN], [AIR, '  .     ', AIR]).count('pillar')).toBe(0);
  });

  test('a roofed wall shows its top only once the roof is cut away', () => {
    const { count } = lay([OPEN, '. ##. . ', OPEN], [AIR, '  .     ', AIR]);
    expect([count('deck', 1), count('wallTop', 1)]).toEqual([1, 0]);
    expect([count('deck', 0), count('wallTop', 0)]).toEqual([0, 1]);
  });

  test('sludge runs under a bridge, and pours from the back wall where it meets it', () => {
    const { site, cell } = lay(['. . ~ . ', '. . = . ', '. . ~ . ']);
    expect(site.beds[cell('C2')]).toBe('sludge');
    expect(site.bays.filter(({ fitting }) => fitting === 'outfall').map(({ origin }) => origin[0])).toEqual([2]);
  });

  test('a level is dressed the same way every time', () => {
    expect(layOutParts(surveySite(readLevel(hab)))).toEqual(layOutParts(surveySite(readLevel(hab))));
  });
});

describe('what hides a fighter', () => {
  test('a wall hides the cell behind it, and not those beside it or in front', () => {
    const { occlusion, cell } = lay([OPEN, '. ##. . ', OPEN]);
    expect(['A1', 'C1', 'C3'].map((name) => occlusion.hides(cell(name), 0))).toEqual([true, false, false]);
  });

  test('low cover neither hides nor fades', () => {
    const { occlusion, cell } = lay([OPEN, '. .c. . ', OPEN]);
    expect(occlusion.hides(cell('A1'), 0)).toBe(false);
    expect(occlusion.inFrontOf(cell('A1'))).toEqual([]);
  });

  test('a floor overhead hides until it is cut away', () => {
    const { occlusion, cell } = lay([OPEN, OPEN, OPEN], [AIR, '  . .   ', '  . .   ']);
    expect([1, 0].map((topStorey) => occlusion.hides(cell('A1'), topStorey))).toEqual([true, false]);
  });

  test.each([sump, hab, foundry])('scenery leaves the first two zones and the prize of $name in view', (file) => {
    const level = readLevel(file);
    const occlusion = new Occlusion(level.terrain, layOutParts(surveySite(level)));
    for (const zone of [level.deployment[0], level.deployment[1], level.prize])
      expect(zone.filter((cell) => occlusion.hides(cell, 2)).length).toBeLessThanOrEqual(1);
  });
});

describe('baking scale', () => {
  test('follows the zoom while memory allows', () => {
    expect([0.4, 0.8, 1, 1.6, 2].map((zoom) => matchedScale(zoom, 2e6, 1))).toEqual([0.5, 1, 1, 1.5, 2]);
  });

  test('bakes a coarse screen once, at its own density, and sharpens it on zooming in', () => {
    expect([0.25, 0.5, 0.75, 1, 3].map((density) => baseScale(1e6, density))).toEqual([0.5, 0.5, 0.75, 1, 1]);
    expect([0.4, 1].map((zoom) => matchedScale(zoom, 1e6, baseScale(1e6, 0.5)))).toEqual([0.5, 1]);
  });

  test('keeps the base and matched pictures of any board within 256 MB', () => {
    for (const area of [8e6, 6e7, 4e8]) expect((area * baseScale(area) ** 2 + MATCHED_PIXELS) * 4).toBeLessThan(256e6);
    expect(matchedScale(3, MATCHED_PIXELS / 4, 1)).toBe(2);
  });
});
