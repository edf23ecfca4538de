// What fighters with a trade do with their evenings.
import { rollCheck } from '../../../campaign/checks';
import { tell, thrones } from '../../../campaign/journal';
import { pay, takeUpTo } from '../../../campaign/ledger';
import { holds } from '../../../campaign/map/territories';
import { gainExperience } from '../../../campaign/members/advances';
import { handsOf } from '../../../campaign/members/queries';
import type { Gang } from '../../../campaign/state/gang';
import type { Game, Step } from '../../../campaign/step';
import { listed } from '../../../content/words';
import { bestCheck, levelIn, type Talent } from './talents';

interface Sideline extends Talent {
  name: string;
  pays: number;
  /** What a failure costs. */
  risks?: number;
  /** It pays double to a gang that holds this. */
  territory: string;
}

const SIDELINES: Sideline[] = [
  { name: 'Lifting purses', skill: 'pick-pocketing', score: 'dex', pays: 15, risks: 10, territory: 'settlement' },
  { name: 'Playing cards', skill: 'gambler', score: 'cl', pays: 15, risks: 10, territory: 'gambling-den' },
  { name: 'Mending machines', skill: 'mechanic', score: 'dex', pays: 10, territory: 'workshop' },
  { name: 'Tending pumps', skill: 'engineer', score: 'int', pays: 10, territory: 'water-still' },
  { name: 'Assaying ore', skill: 'geology', score: 'int', pays: 10, territory: 'mineral-outcrop' },
  { name: 'Working a seam', skill: 'mining', score: 'wp', pays: 10, territory: 'mine-workings' },
];

/** Each is followed by whoever has the skill and is best at it. */
export const sidelinesOf = (game: Game, gang: Gang) =>
  SIDELINES.flatMap((sideline) => {
    const able = handsOf(game, gang.id).filter((member) => levelIn(game, member, sideline.skill));
    const check = bestCheck(game, able, sideline);
    return check
      ? { ...sideline, check, pays: sideline.pays * (holds(game, gang.id, sideline.territory) ? 2 : 1) }
      : [];
  });

export function workSidelines(step: Step, gang: Gang) {
  for (const { name, check, pays, risks = 0 } of sidelinesOf(step, gang)) {
    const doing = name.toLowerCase();
    const upshot = (spare: number) =>
      spare >= 0
        ? `makes ${thrones(pays)} ${doing}.`
        : risks
          ? `loses ${thrones(risks)} ${doing}.`
          : `makes nothing ${doing}.`;
    if (rollCheck(step, { gang: gang.id }, check, upshot) >= 0) pay(step, null, gang.id, pays, name);
    else takeUpTo(step, gang.id, null, risks, name);
  }
}

/** The best Instructor's level, in experience, for everyone who has less than it. */
export function instruct(step: Step, gang: Gang) {
  const hands = handsOf(step, gang.id);
  const [teacher] = hands.toSorted((a, b) => levelIn(step, b, 'instructor') - levelIn(step, a, 'instructor'));
  const level = teacher && levelIn(step, teacher, 'instructor');
  const pupils = level ? hands.filter(({ sheet }) => (sheet.experience ?? 0) < (teacher.sheet.experience ?? 0)) : [];
  if (!pupils.length) return;
  const names = listed(pupils.map(({ sheet }) => sheet.name));
  tell(step, { gang: gang.id, member: teacher.id }, `${teacher.sheet.name} drills ${names}, for ${level} XP each.`);
  for (const pupil of pupils) gainExperience(step, { gang: gang.id, member: pupil.id }, pupil, level);
}
