// What a whole battle can be like, and what its scenario makes of a fighter.
import { STATES } from '../battle/states';
import { plainStrike } from '../rules/attack/planStrike';
import { certain, plainThreshold } from '../rules/roll';
import { slowTo } from './marks';
import { burden } from './rangedQualities';
import type { Traits } from './trait';

const NEVER = 7;
const LADEN_RUN = 6;
const WARY_STEPS = 2;

export const CONDITIONS: Traits = {
  'toxic-dump': {
    name: 'Toxic dump',
    summary: 'As each round ends, everyone tests Toughness or takes a wound with no save.',
    endRound: ({ kit }) =>
      kit.nature?.moves === 'drives'
        ? undefined
        : {
            cause: 'Toxic fumes',
            test: { stat: 't', against: 'gas' },
            pass: {},
            fail: { harm: { ...plainStrike('mishap', 'The fumes', 0), wound: certain('The fumes'), unsaved: true } },
          },
  },
  night: {
    name: 'Night',
    summary: 'Every shot is at −1 to hit.',
    dims: { label: 'Night', value: -1 },
    shoot(shot) {
      if (!shot.seesInDark) shot.veils.push({ label: 'Night', value: -1 });
    },
  },
  'burning-wreckage': {
    name: 'Burning wreckage',
    summary: 'Every shot is at −1 to hit. Whoever enters the flames tests Initiative, or catches fire.',
    setting: 'flames',
    shoot({ veils }) {
      veils.push({ label: 'Burning wreckage', value: -1 });
    },
  },
  'collapsing-dome': {
    name: 'Collapsing dome',
    summary: 'As each round ends, on a 6 everyone takes a Strength 4 hit.',
    looms: {
      safe: { ...plainThreshold('Collapsing dome', 5), under: true },
      hit: () => plainStrike('mishap', 'Falling masonry', 4),
    },
  },
  'base-defence': {
    name: 'Base defence',
    summary: 'Team 2 has heavy cover until its base is breached, and tests its bottle only from three quarters lost.',
    setting: 'base',
  },
  'base-attack': {
    name: 'Base attack',
    summary: 'Team 1 begins unspotted, and only team 2’s sentries act until the alarm is raised.',
    setting: 'stealth',
  },
};

export const CIRCUMSTANCES: Traits = {
  [STATES.encumbered]: {
    name: 'Encumbered',
    summary: `With loot or a comrade to carry, it runs only ${LADEN_RUN} cells and is at −1 in a fight.`,
    burden,
    stride: (stride) => slowTo(stride, LADEN_RUN),
  },
  [STATES.entrenched]: {
    name: 'Entrenched',
    summary: 'It has heavy cover from every shot, until an enemy enters the base or destroys part of it.',
    targeted(shot) {
      if (!shot.sure && !shot.weapon.traits.includes('explosive')) shot.cover = 2 - Number(Boolean(shot.infraRed));
    },
  },
  prisoner: {
    name: 'Prisoner',
    summary:
      'It is worth more alive, so no injury roll takes it Out of Action. Once Down it stays Down, and must crawl or be carried. It never tests its nerve.',
    staysDown: true,
    defend(strike) {
      strike.out = plainThreshold('Worth more alive', NEVER);
    },
    test(test) {
      if (test.against === 'nerve') test.waiver = { cause: 'Prisoner' };
    },
  },
  [STATES.offGuard]: {
    name: 'Off guard',
    summary: 'It neither acts nor spots anyone until the alarm is raised.',
  },
  [STATES.staring]: {
    name: 'Stand-off',
    summary: `It may edge ${WARY_STEPS} cells, or draw. It tests Leadership as each activation begins, and draws if it fails.`,
    stride(stride) {
      stride.run = Math.min(stride.run, WARY_STEPS);
      stride.unable ??= 'in a stand-off, and must draw first';
    },
  },
  [STATES.hasty]: {
    name: 'Snatching',
    summary: 'Its gang drew first, so its shots are at −1 until the end of its next activation.',
    lapses: ['activationEnd', 'felled'],
    shoot({ hit }) {
      hit.push({ label: 'Snatching', value: -1 });
    },
  },
};
