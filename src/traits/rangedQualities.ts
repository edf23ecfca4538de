import type { StrikeDraft } from '../rules/attack/hooks';
import { plainThreshold } from '../rules/roll';
import type { Trait } from './trait';

function woundOutright(strike: StrikeDraft) {
  strike.cause = 'Headshot';
  strike.wound = plainThreshold('Headshot', 1);
}

export const RANGED_QUALITIES: Record<string, Trait> = {
  scatter: {
    name: 'Scatter shot',
    summary: 'Each shot that hits makes D3 wound rolls.',
    strike(strike) {
      if (strike.kind === 'shot') strike.woundRolls = 'D3';
    },
  },
  'knock-back': {
    name: 'Knock-back',
    summary: 'A target hit beside an unrailed drop tests Initiative at −1, or falls.',
    shoot(shot) {
      shot.knockBack = { label: 'Knock-back', value: -1 };
    },
  },
  headshot: {
    name: 'Headshot',
    summary: 'A natural 6 that hits wounds without a roll, at −2 to the save.',
    shoot(shot) {
      shot.critical = (strike) => {
        woundOutright(strike);
        strike.saveMod = -2;
      };
    },
  },
  'stalker-headshot': {
    name: 'Stalker headshot',
    summary: "A natural 6 that hits wounds without a roll, at the weapon's own save modifier.",
    shoot(shot) {
      shot.critical = woundOutright;
    },
  },
  'telescopic-sight': {
    name: 'Telescopic sight',
    summary: 'Re-rolls a miss if the shooter has not moved. No help on overwatch.',
    shoot(shot) {
      if (!shot.moved && !shot.reaction) shot.rerolls.push('Telescopic sight');
    },
  },
  heavy: {
    name: 'Heavy',
    summary: 'An activation either moves or fires it, and its bearer fights at −1 while carrying it.',
    brace(stance) {
      stance.stationary = true;
    },
    burden(fight) {
      fight.score.push({ label: 'Encumbered', value: -1 });
    },
  },
};
