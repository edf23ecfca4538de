import { hooksOf } from '../../../rules/attack/hooks';
import type { Trait } from '../../../traits/trait';

export const THIN_SMOKE: Trait = {
  name: 'Thin smoke',
  summary: 'Smoke does not block sight. Shots through it are at −2, or −1 with a visor that sees through smoke.',
  inForce: 'smoke',
  feat: (feat) => feat === 'seeThroughSmoke',
  shoot({ veils, weapon }, shooter, context) {
    const place = veils.findIndex(({ label }) => label === 'Smoke');
    if (place < 0) return;
    const own: Partial<Trait>[] = hooksOf({ ...context, rules: undefined }, shooter, [weapon.host]);
    if (!own.some(({ feat }) => feat?.('seeThroughSmoke', shooter))) veils[place] = { label: 'Smoke', value: -2 };
  },
};
