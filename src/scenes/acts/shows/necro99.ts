import { above, figureOf, sound } from '../moment';
import { deliver } from '../ordnance';
import type { Shows } from '../showRule';

/** How far above its mark a lost shot is last seen. */
const SKY_PX = 620;
const BEATING_MS = 320;

export const SHOWS: Shows = {
  'blast-scatter': ({ fighter, slot = 0 }, moment, spot) =>
    deliver(moment, { fighter, slot }, spot, above(spot, SKY_PX)),
  rising: ({ fighter }, moment) => sound(moment, 'vault', fighter),
  async 'spreading-fire'({ fighter }, moment, spot) {
    sound(moment, 'swing', fighter);
    moment.scenery.effects.impact('douse', above(spot));
    await figureOf(moment, fighter).tend(spot, BEATING_MS);
  },
};
