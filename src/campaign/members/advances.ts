// Experience, ranks, and what a new rank brings.

import { MAX_EXPERIENCE, type Stats } from '../../content/gang';
import type { Skill } from '../../content/items';
import { findNamed, nameKey } from '../../content/names';
import { STAT_NAMES } from '../../content/words';
import { z } from '../../content/zod';
import { maximaOf, STAT_KEYS, skillsOf } from '../../gang/advances';
import { candidateOf, isHeavy } from '../../gang/fighterRules';
import { type Learnt, learntName, learntOf, MAX_LEVEL, withLevels } from '../../gang/levels';
import { STAT_PRICES } from '../../gang/prices';
import { rankOf, ranksGained } from '../../gang/ranks';
import { offer } from '../choices';
import { amount, run, toMember } from '../effects/run';
import { tell } from '../journal';
import type { Scope } from '../state/effect';
import { type Member, STAT_KEY } from '../state/member';
import { type Game, oneAmong, rollFor, type Step } from '../step';
import { OPENINGS } from '../stockLines';
import { rollOn } from '../tables/rolling';
import { weaponsOn, whyNotCarry } from './kit';
import { hasHands } from './queries';

/** What the computer learns when it may choose, best first. */
const FAVOURITES = [
  'hard-as-nails',
  'true-grit',
  'medic',
  'iron-will',
  'feel-no-pain',
  'dodge',
  'marksman',
  'crack-shot',
  'evade',
];
const FAVOURITE_TABLES = ['Ferocity', 'Shooting'];
const appealIn = (favourites: string[], id: string) => (favourites.includes(id) ? 99 - favourites.indexOf(id) : 0);

export function gainExperience(step: Step, scope: Scope, member: Member, points: number) {
  if (!hasHands(step, member)) return;
  const { experience: before = 0, name } = member.sheet;
  const experience = Math.min(MAX_EXPERIENCE, before + points);
  member.sheet = { ...member.sheet, experience };
  const times = ranksGained(before, experience);
  if (!times) return;
  tell(step, scope, `${OPENINGS.promotion(name)}${rankOf(experience)}.`, { tone: 'good', notable: true });
  rollOn(step, scope, 'advance', { times });
}

function skillsOpenTo(game: Game, { sheet }: Member): Skill[] {
  const { market } = game.rules;
  const heavy = isHeavy(candidateOf(market, sheet));
  const may = { heavy, leader: sheet.leader, ganger: !heavy && sheet.profile !== 'juve' };
  const known = skillsOf(market, sheet);
  // One with a price of its own may be for some fighters only.
  const isLegal = ({ cost, name }: Skill) =>
    !cost || !whyNotCarry(game, sheet, { ...sheet, skills: [...sheet.skills, name] }, ['advances']);
  return market.skills.filter(
    (skill) =>
      skill.table && (skill.levelled || !known.includes(skill)) && (!skill.only || may[skill.only]) && isLegal(skill),
  );
}

const carries = (sheet: Member['sheet'], weapon: string) =>
  weaponsOn(sheet).some(({ name }) => nameKey(name) === nameKey(weapon));

/** The next level of a skill: in each specialisation that the member has begun or has a weapon for, or else in any. */
function lessonsIn({ rules }: Game, { sheet }: Member, skill: Skill): Learnt[] {
  const learnt = learntOf(rules.market, sheet).filter((each) => each.skill === skill);
  const levelIn = (speciality?: string) => learnt.find((each) => each.speciality === speciality)?.level ?? 0;
  const apt = skill.specialities?.filter((speciality) => levelIn(speciality) || carries(sheet, speciality));
  return ((apt?.length ? apt : skill.specialities) ?? [undefined])
    .map((speciality) => ({ skill, speciality, level: levelIn(speciality) + 1 }))
    .filter(({ level }) => level <= MAX_LEVEL);
}

/** The computer hones a weapon that it carries, up to this level. */
const HONED = 2;

function appealOf({ sheet }: Member, { skill, speciality, level }: Learnt) {
  const isCarried = speciality && carries(sheet, speciality);
  return isCarried && level <= HONED ? 98 - level : appealIn(FAVOURITES, skill.id);
}

const statsOpenTo = ({ rules }: Game, { sheet }: Member) =>
  STAT_KEYS.filter((key) => sheet.stats[key] < maximaOf(rules.market, sheet)[key]);

export function setStat(member: Member, stat: keyof Stats, value: number) {
  member.sheet = { ...member.sheet, stats: { ...member.sheet.stats, [stat]: value } };
}

/** As the rules in force have it. */
function summaryOf({ rules: { market, rewording } }: Game, { traits }: Skill) {
  const summaries = traits.map((id) => {
    const { name, summary } = market.traits[id];
    return rewording(name) ?? summary;
  });
  return summaries.join(' ');
}

export const ADVANCE_EFFECTS = {
  experience: toMember({ amount }, (step, scope, member, given) => {
    const points = rollFor(step, given.amount);
    tell(step, scope, `${OPENINGS.gain(member.sheet.name)}${points} XP.`, { tone: 'good' });
    gainExperience(step, scope, member, points);
  }),

  /** One of these, by a die. One at its maximum gives way to the other, and then to any. */
  raise: toMember({ stats: z.array(STAT_KEY).min(1) }, (step, scope, member, { stats }) => {
    const open = statsOpenTo(step, member).filter((key) => stats.includes(key));
    if (!open.length) return run(step, scope, [{ do: 'chooseStat' }]);
    const stat = oneAmong(
      step,
      stats.filter((key) => open.includes(key)),
    );
    setStat(member, stat, member.sheet.stats[stat] + 1);
    tell(step, scope, `${OPENINGS.gain(member.sheet.name)}+1 ${STAT_NAMES[stat]}.`, { tone: 'good' });
  }),

  chooseStat: toMember({}, (step, scope, member) => {
    const { name, stats } = member.sheet;
    const options = statsOpenTo(step, member).map((stat) => ({
      label: `+1 ${STAT_NAMES[stat]}`,
      hint: `From ${stats[stat]} to ${stats[stat] + 1}. The most is ${maximaOf(step.rules.market, member.sheet)[stat]}.`,
      appeal: STAT_PRICES[stat],
      effects: [{ do: 'raise', stats: [stat] }],
    }));
    offer(step, scope, `Which characteristic does ${name} raise?`, [
      ...options,
      ...step.rules.hooks.flatMap((hooks) => hooks.characteristics?.(member) ?? []),
    ]);
  }),

  /** One that it cannot learn by now is chosen afresh. */
  learn: toMember({ skill: z.string(), speciality: z.string().optional() }, (step, scope, member, given) => {
    const skill = findNamed(step.rules.market.skills, 'skill', given.skill);
    if (!skillsOpenTo(step, member).includes(skill)) return run(step, scope, [{ do: 'chooseSkill' }]);
    const lessons = lessonsIn(step, member, skill);
    const lesson = lessons.find(({ speciality }) => speciality === given.speciality) ?? lessons[0];
    if (!lesson) return run(step, scope, [{ do: 'chooseSkill' }]);
    member.sheet = { ...member.sheet, skills: withLevels(step.rules.market, member.sheet, { ...lesson, level: 1 }) };
    tell(step, scope, `${OPENINGS.lesson(member.sheet.name)}${learntName(lesson)}. ${summaryOf(step, skill)}`, {
      tone: 'good',
    });
  }),

  /** Each of several is offered once the last has been chosen. */
  chooseSkill: toMember({ times: z.int().default(1) }, (step, scope, member, { times }) => {
    const next = times > 1 ? [{ do: 'chooseSkill', times: times - 1 }] : [];
    const options = skillsOpenTo(step, member).flatMap((skill) =>
      lessonsIn(step, member, skill).map((lesson) => ({
        label: learntName(lesson),
        hint: `${skill.table}: ${summaryOf(step, skill)}`,
        appeal: appealOf(member, lesson),
        effects: [
          { do: 'learn', skill: skill.id, ...(lesson.speciality && { speciality: lesson.speciality }) },
          ...next,
        ],
      })),
    );
    offer(step, scope, `Which skill does ${member.sheet.name} learn?`, options);
  }),

  /** On a table of the player's choosing. A skill that it has, or cannot take, is rolled again. */
  rollSkill: toMember({ table: z.string().optional() }, (step, scope, member, { table }) => {
    const open = skillsOpenTo(step, member).filter(({ roll }) => roll !== null);
    const on = (name: string | null | undefined) => open.filter((skill) => skill.table === name);
    if (on(table).length) {
      const id = `skills-${table?.toLowerCase()}`;
      const without = step.rules.market.skills.flatMap((skill) => (open.includes(skill) ? [] : skill.id));
      return rollOn(step, scope, id, { without });
    }
    const options = [...new Set(open.map((skill) => String(skill.table)))].map((name) => ({
      label: name,
      hint: on(name)
        .map((skill) => skill.name)
        .join(', '),
      appeal: appealIn(FAVOURITE_TABLES, name),
      effects: [{ do: 'rollSkill', table: name }],
    }));
    offer(step, scope, `Which skill table does ${member.sheet.name} roll on?`, options);
  }),
};
