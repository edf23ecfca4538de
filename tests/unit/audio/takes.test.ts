import { expect, test } from 'vitest';
import { nextTake } from '../../../src/audio/takes';

const DRAWS = Array.from({ length: 60 }, (_, draw) => (draw + 0.5) / 60);

test.each([2, 3, 4, 5])('of %i takes, each but the last one played is equally likely', (count) => {
  const takes = [...Array(count).keys()];
  for (const last of [undefined, ...takes]) {
    const chosen = DRAWS.map((random) => nextTake(count, last, random));
    const share = DRAWS.length / (last === undefined ? count : count - 1);
    expect(takes.map((take) => chosen.filter((choice) => choice === take).length)).toEqual(
      takes.map((take) => (take === last ? 0 : share)),
    );
  }
});
