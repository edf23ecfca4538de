// The quick form of `npm run fuzz`, which runs any of these cases again with --seed quick.
import { expect, test } from 'vitest';
import { runCase } from '../../fuzz/targets';

/** For a reader that has accepted nothing yet. */
const SPARE_CASES = 30;
const CASES = {
  sheets: 12,
  forumGames: 20,
  orders: 1,
  dice: 300,
  oddsCases: 60,
  oddsLinks: 40,
  gangs: 4,
  levels: 4,
  tiledMaps: 8,
  packs: 3,
  replays: 4,
  histories: 4,
  links: 5,
  campaignFiles: 4,
  battles: 2,
  campaigns: 1,
};

test.each(Object.entries(CASES))('%s: each case is plainly refused, or accepted and sound', async (target, count) => {
  const outcomes = [];
  for (let number = 0; number < count || (!outcomes.includes('accepted') && number < count + SPARE_CASES); number++) {
    const { came, steps, error } = await runCase(target, 'quick', number);
    if (error) throw new Error(`case ${number}\n${steps}`, { cause: error });
    outcomes.push(...came);
  }
  expect(outcomes).toContain('accepted');
});
