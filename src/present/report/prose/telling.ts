// What the parts of the prose share. No fighter's gender is known, so the prose does without pronouns.

import type { BattleEvent } from '../../../battle/events';
import { armAt } from '../../../battle/queries/guns';
import type { FighterId, World } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { weaponName } from '../../weaponName';
import type { Beat, BeatOf } from '../beats';

/** With a subject, the text follows its name. With none, it is a whole sentence but for the full stop. */
export interface Clause {
  subject?: FighterId;
  text: string;
  /** The subject's next clause may share its sentence. */
  open?: boolean;
  /** It is told with "then" if it starts a sentence in mid-activation. */
  sequel?: boolean;
  /** Added only if the sentence ends here. */
  coda?: string;
}

/** Picks one way to say something. */
export type Voice = (topic: string, ways: readonly string[]) => string;

/** Takes each topic's ways in turn, so that none comes twice running and a round always reads the same. */
export function newVoice(start: number): Voice {
  const turns = new Map<string, number>();
  return (topic, ways) => {
    const turn = turns.get(topic) ?? start + topic.length;
    turns.set(topic, turn + 1);
    return ways[turn % ways.length];
  };
}

/** `earlier` and `later` are the other beats of the same activation. */
export interface Setting {
  voice: Voice;
  earlier: readonly Beat[];
  later: readonly Beat[];
}

export type Teller<Type extends BattleEvent['type']> = (beat: BeatOf<Type>, setting: Setting) => Clause[];

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const spelled = (count: number) => NUMBERS[count] ?? String(count);
export const withArticle = (noun: string) => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
export const some = (count: number, noun: string) => (count === 1 ? withArticle(noun) : `${spelled(count)} ${noun}s`);

export const placeOf = (world: World, id: FighterId) => cellName(world.terrain, world.position[id]);

/** The weapon that is held, and what it is loaded with if that has a name. */
export function weaponParts(world: World, id: FighterId, slot: number) {
  const weapon = weaponName(world, id, armAt(world, id, slot).host);
  return { weapon, load: weaponName(world, id, slot).slice(weapon.length + ' ('.length, -1) };
}
