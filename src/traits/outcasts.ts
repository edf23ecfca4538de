// The psyker and the servitor, whom the book names and gives no rules.
import { plainStrike } from '../rules/attack/planStrike';
import { plainThreshold } from '../rules/roll';
import { being, CREATURES } from './creatures';
import { slowTo } from './marks';
import type { Traits } from './trait';

const BACKLASH_STRENGTH = 4;
const PLOD = 5;

export const OUTCASTS: Traits = {
  'warp-ward': {
    name: 'Warp ward',
    summary: 'A further save of 5+ against shots, blasts and flames, which nothing modifies.',
    defend({ kind, wards }) {
      if (kind === 'shot' || kind === 'area') wards.push(plainThreshold('Warp ward', 5));
    },
  },
  unbound: {
    name: 'Unbound',
    summary: `As each activation begins, on a 1 its own power deals it a Strength ${BACKLASH_STRENGTH} hit with no save.`,
    activate: ({ body }) =>
      body.state === 'standing'
        ? {
            cause: 'Unbound',
            test: plainThreshold('Unbound', 2),
            pass: {},
            fail: { harm: { ...plainStrike('mishap', 'The warp', BACKLASH_STRENGTH), unsaved: true } },
          }
        : undefined,
  },
  psychic: {
    name: 'Psychic',
    summary: 'It wounds against Leadership instead of Toughness, and neither armour nor cover saves.',
    strike(strike) {
      Object.assign(strike, { unnerves: true, unsaved: true });
    },
  },
  servitor: {
    name: 'Servitor',
    summary: `It passes every Leadership test, and moves at most ${PLOD} cells. It cannot ride, carry or use anything but one mounted gun, and is wrecked at its last wound.`,
    outfit: being({ handless: true, frail: true }),
    test: CREATURES.mindless.test,
    stride: (stride) => slowTo(stride, PLOD),
    drawsWhenCharged: true,
  },
};
