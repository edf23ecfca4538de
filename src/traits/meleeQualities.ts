import { plainThreshold } from '../rules/roll';
import type { Trait } from './trait';

export const MELEE_QUALITIES: Record<string, Trait> = {
  parry: {
    name: 'Parry',
    summary: "Re-rolls the opponent's highest attack die if it shows 5 or 6. Opposing parries cancel one for one.",
    fight(fight) {
      fight.parries++;
    },
  },
  'awkward-parry': {
    name: 'Wrist-mounted',
    summary: 'Needs no hand. It parries, but not against an opponent who has a proper parry.',
    fight(fight) {
      fight.lesserParries++;
    },
  },
  unparryable: {
    name: 'Cannot be parried',
    summary: 'The opponent has no parries.',
    fight(fight) {
      fight.unparryable = true;
    },
  },
  clumsy: {
    name: 'Clumsy',
    summary: "Each 1 on its wielder's attack dice gives the opponent 2 points instead of 1.",
    fight(fight) {
      fight.fumbleCost = 2;
    },
  },
  unwieldy: {
    name: 'Unwieldy',
    summary: 'Its wielder fights at −1 WS.',
    fight(fight) {
      fight.weaponSkill.push({ label: 'Unwieldy', value: -1 });
    },
  },
  toxic: {
    name: 'Toxic',
    summary: 'Wounds on 4+ whatever the Strength and Toughness.',
    strike(strike) {
      strike.wound = plainThreshold('Toxic', 4);
    },
  },
  shock: {
    name: 'Shock',
    summary: 'Every injury roll that it causes is Out of Action.',
    strike(strike) {
      strike.out = plainThreshold('Shock', 1);
    },
  },
  shield: {
    name: 'Shield',
    summary: 'While held, +1 to saves in a fight. It earns no die for two weapons.',
    fight(fight) {
      fight.paired = false;
    },
    defend(strike) {
      if (strike.kind === 'melee') strike.save.push({ label: 'Shield', value: 1 });
    },
  },
  'riot-shield': {
    name: 'Riot shield',
    summary: 'While held, +1 to saves against shots and blows. It earns no die for two weapons.',
    fight(fight) {
      fight.paired = false;
    },
    defend(strike) {
      strike.save.push({ label: 'Riot shield', value: 1 });
    },
  },
};
