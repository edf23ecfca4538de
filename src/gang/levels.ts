// Skills that are taken more than once. A sheet writes them as "Hiding*2" or "Rifle (Lasgun)*2".
import type { Kit, Sheet } from '../content/gang';
import { InputError } from '../content/inputError';
import type { Skill } from '../content/items';
import { findNamed } from '../content/names';
import { sum } from '../rules/dice';

export const MAX_LEVEL = 20;

export interface Learnt {
  skill: Skill;
  level: number;
  speciality?: string;
}

type Syllabus = { skills: readonly Skill[] };

export const learntName = ({ skill, level, speciality }: Learnt) =>
  `${skill.name}${speciality ? ` (${speciality})` : ''}${level > 1 ? `*${level}` : ''}`;

function specialityOf({ name, specialities = [] }: Skill, typed: string) {
  const offered = specialities.map((speciality) => ({ id: speciality, name: speciality }));
  return findNamed(offered, `specialisation of ${name}`, typed).name;
}

export function learntFrom({ skills }: Syllabus, entry: string): Learnt {
  const [, stem = entry, times] = entry.match(/^(.*)\* ?(\d+)\s*$/s) ?? [];
  const [, name = stem, typed] = stem.match(/^([^(]*)\(([^()]*)\)\s*$/) ?? [];
  const named = findNamed(skills, 'skill', name.trim());
  if (!times && !typed) return { skill: named, level: 1 };
  // A plain skill may have a levelled one that includes it.
  const skill = named.levelled ? named : skills.find(({ levelled, traits }) => levelled && traits.includes(named.id));
  if (!skill) throw new InputError(`${named.name} has no levels or specialisations`);
  const level = Number(times ?? 1);
  if (level < 1 || level > MAX_LEVEL) throw new InputError(`${skill.name} takes a level from 1 to ${MAX_LEVEL}`);
  return { skill, level, ...(typed && { speciality: specialityOf(skill, typed) }) };
}

/** Each skill and specialisation once. The levels of one that is listed twice add up. */
export function learntOf(syllabus: Syllabus, { skills }: Pick<Sheet, 'skills'>): Learnt[] {
  const all: Learnt[] = [];
  for (const entry of skills) {
    const next = learntFrom(syllabus, entry);
    const same = all.find(({ skill, speciality }) => skill === next.skill && speciality === next.speciality);
    if (!same) all.push(next);
    else if (same.skill.levelled) same.level = Math.min(MAX_LEVEL, same.level + next.level);
  }
  return all;
}

/** A sheet's skills with more levels of one, or fewer. */
export function withLevels(syllabus: Syllabus, sheet: Pick<Sheet, 'skills'>, change: Learnt): string[] {
  const all = learntOf(syllabus, sheet);
  const same = all.find(({ skill, speciality }) => skill === change.skill && speciality === change.speciality);
  if (same) same.level += change.level;
  return (same ? all : [...all, change]).filter(({ level }) => level > 0).map(learntName);
}

/** How many times a kit has the skill with this id, in any specialisation or in the one named. */
export const levelOf = ({ skills }: Pick<Kit, 'skills'>, id: string, speciality?: string) =>
  sum(
    skills.map((skill) =>
      skill.id === id && (!speciality || skill.speciality === speciality) ? (skill.level ?? 1) : 0,
    ),
  );
