import { expect, test } from 'vitest';
import { steps } from '../../../src/art/numbers';
import { surveySite } from '../../../src/art/terrain/layout/site';
import { findStreams } from '../../../src/art/terrain/layout/streams';
import { standardLevels } from '../../../src/ruleset/catalogue';
import { flickerAt } from '../../../src/scenes/terrain/life';

test.each(['lamp', 'flame', 'firelight', 'fumes'] as const)('%s wavers plainly, and never strobes', (flicker) => {
  const frames = steps(0, 60_000, 1000 / 60).map((time) => flickerAt(flicker, time, 0));
  const peaks = frames.filter((opacity, at) => opacity > frames[at - 1] && opacity > frames[at + 1]);
  expect(Math.max(...frames) - Math.min(...frames)).toBeGreaterThan(0.4);
  expect(peaks.length / 60).toBeLessThan(3);
});

test('every standard map has a stream, which runs along its length from any corner', () => {
  const headings = standardLevels().map(({ id, value }) => [
    id,
    [0, 1].flatMap((quarter) => findStreams(surveySite(value, quarter)).map(({ heading }) => heading.join())),
  ]);
  expect(Object.fromEntries(headings)).toMatchObject({
    'sump-outfall': ['0,1', '1,0'],
    'hab-stack': ['1,0', '0,1'],
    'cinder-foundry': ['1,0', '0,1'],
  });
});
