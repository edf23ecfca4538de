// What a fighter does when nobody has posted for it.
import type { StandingOrder } from '../../replay/record';
import type { Deed, Step, Wish } from '../order';

const ifAble = (...deeds: Deed[]): Step => ({ deeds, optional: true });
const SHOOT: Deed = { verb: 'shoot', target: 'best' };

export const HOLD = ifAble(SHOOT, { verb: 'watch' });

export const STANDING: Record<StandingOrder, Wish & { name: string; summary: string }> = {
  hold: {
    name: 'Hold',
    summary: 'Stays put. Takes its best shot, or else stands watch.',
    steps: [HOLD],
    holdsFire: false,
  },
  cover: {
    name: 'Take cover',
    summary: 'Walks to the safest cell, and shoots from there if it can.',
    steps: [ifAble({ verb: 'cover' }), ifAble(SHOOT)],
    holdsFire: false,
  },
  advance: {
    name: 'Advance',
    summary: 'Closes in as far as leaves it a shot, or runs if it would have none.',
    steps: [ifAble({ verb: 'advance' }), ifAble(SHOOT)],
    holdsFire: false,
  },
  ai: {
    name: 'AI’s choice',
    summary: 'The computer plays it.',
    steps: [{ deeds: [{ verb: 'ai' }] }],
    holdsFire: false,
  },
};

export const USUAL_STANDING: StandingOrder = 'hold';
