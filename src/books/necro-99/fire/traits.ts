import { STATES } from '../../../battle/states';
import { counted } from '../../../content/words';
import { slowTo } from '../../../traits/marks';
import type { Trait, Traits } from '../../../traits/trait';
import { granting } from '../granting';
import { followFire } from './burning';
import { BURNT, FLAMED } from './counters';
import { HELPING_HANDS } from './helpingHands';
import { kindling } from './kindling';

const INCENDIARY = 'sets-alight';
const PLIGHTS = ['is on fire', 'is ablaze', 'is a pillar of flame'];

const flamed = (counters: number): Trait => ({
  name: counters > 1 ? `Flamed ×${counters}` : 'Flamed',
  summary: `It can only stagger D3 cells. As the round ends it takes ${counted(counters, 'wound')} with no save, then tests Initiative at −${counters} to lose a counter, or gains one. If it goes out, it burns to death.`,
  gained: PLIGHTS[counters - 1],
  shed: 'is no longer on fire',
  verb: 'ignite',
  stride(stride) {
    slowTo(stride, 0);
    stride.unable = 'on fire';
  },
});

export const TRAITS: Traits = {
  'spreading-fire': {
    name: 'Helping hands',
    summary:
      'Fire spreads by counters. A friend next to one who is Flamed may roll against them at +1, in place of an attack, and catches fire on a 6.',
    inForce: 'fire',
    refit: (kit) =>
      granting(kit, ({ traits, family, strength }) => ({
        traits: [(traits.includes('flame') || family === 'flame') && strength !== null && INCENDIARY],
      })),
    defend(strike, { kit }) {
      if (strike.kind !== 'mishap' && strike.weapon?.traits.includes(INCENDIARY) && kit.nature?.moves !== 'drives')
        strike.wraps = [kindling, ...(strike.wraps ?? [])];
    },
    follows: followFire,
    ability: HELPING_HANDS,
    calls: { abilityUsed: 'Beats the flames' },
  },
  [INCENDIARY]: {
    name: 'Incendiary',
    summary: 'The first wound that it deals sets its victim alight instead. One whom it takes out burns to death.',
    restates: ['flame'],
    shoot(shot) {
      if (shot.affliction?.mark === STATES.burning) shot.affliction = undefined;
    },
  },
  ...Object.fromEntries(FLAMED.map((mark, place) => [mark, flamed(place + 1)])),
  [BURNT]: {
    name: 'Burnt to death',
    summary: 'It went Out of Action while alight. It is dead, and its kit is destroyed.',
    gained: 'burns to death',
  },
};
