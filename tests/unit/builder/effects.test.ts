import { expect, test } from 'vitest';
import { ARMOURY } from '../../../src/ruleset/ruleset';
import { wareText } from '../../../src/ui/gangs/model/effects';

const textOf = (id) => wareText(ARMOURY.ammo.find((item) => item.id === id));

test("a shell gives both range modifiers, since they replace the shotgun's", () => {
  expect(textOf('solid-slug')).toContain('Short range becomes +1, Long range becomes −2');
  expect(textOf('man-stopper-shells')).toContain('Short range becomes +0, Long range becomes +0');
});

test('ammunition that only adjusts a weapon lists nothing else', () => {
  expect(textOf('hot-shot-power-pack')).toBe('Strength +1, ammo roll 6+.');
});
