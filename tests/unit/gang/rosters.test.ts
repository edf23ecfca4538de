import { expect, test } from 'vitest';
import { faultsOf, faultText } from '../../../src/gang/legality';
import { builtInGangFiles } from '../../../src/ruleset/catalogue';
import { MARKET } from '../../../src/ruleset/profiles';

test.each(builtInGangFiles())('the standing roster of $name breaks no rule', ({ value: gang }) => {
  expect(faultsOf(MARKET, gang).map((fault) => faultText(gang, fault))).toEqual([]);
});
