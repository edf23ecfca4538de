// Fatigue is one mark, which names its level.
import { currentStats } from '../../../battle/queries/fighters';
import { changeBody, settleBody } from '../../../battle/systems/harm';
import type { Turn } from '../../../battle/turn';
import type { FighterId } from '../../../battle/world';
import { type Body, marked, modified, takenOut } from '../../../rules/body';
import type { Trait, Traits } from '../../../traits/trait';

export const KNOCKED_OUT = 'knocked-out';

/** Twice the highest Toughness, which is as far as a poison counts. */
const LEVELS = Array.from({ length: 20 }, (_, level) => `fatigue-${level + 1}`);

export const fatigueOf = ({ marks }: Body) => LEVELS.findIndex((mark) => marks.includes(mark)) + 1;

/** The body with so many more levels, or fewer. */
export function withFatigue(body: Body, change: number): Body {
  const level = Math.min(LEVELS.length, fatigueOf(body) + change);
  const marks = body.marks.filter((mark) => !LEVELS.includes(mark));
  return { ...body, marks: level > 0 ? [...marks, LEVELS[level - 1]] : marks };
}

export function knockOut(turn: Turn, fighter: FighterId) {
  changeBody(turn, fighter, takenOut(turn.world.body[fighter]));
  settleBody(turn, fighter, marked(turn.world.body[fighter], KNOCKED_OUT));
}

/** Changes a fighter's fatigue outside an attack, and knocks it out above its Toughness. */
export function tire(turn: Turn, fighter: FighterId, change: number) {
  changeBody(turn, fighter, withFatigue(turn.world.body[fighter], change));
  if (fatigueOf(turn.world.body[fighter]) > currentStats(turn, fighter).t) knockOut(turn, fighter);
}

const fatigue = (level: number): Trait => ({
  name: `Fatigue ${level}`,
  summary: '−1 WS and BS for the rest of the battle. With more fatigue than Toughness, it is knocked out.',
  gained: `is at fatigue ${level}`,
  shed: 'is fresh again',
  verb: 'tire',
  hampers: Math.min(0.5, 0.08 + 0.05 * level),
  stats(stats) {
    stats.ws = modified(stats.ws, -1);
    stats.bs = modified(stats.bs, -1);
  },
});

export const FATIGUE: Traits = {
  ...Object.fromEntries(LEVELS.map((mark, place) => [mark, fatigue(place + 1)])),
  [KNOCKED_OUT]: {
    name: 'Knocked out',
    summary: 'It is Out of Action, but only senseless. In a campaign the winners take it captive.',
    gained: 'is knocked senseless',
    verb: 'knock out',
  },
};
