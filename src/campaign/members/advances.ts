// Experience, ranks, and what a new rank brings.
import { MAX_EXPERIENCE, type Stats } from '../../content/gang';
import type { Skill } from '../../content/items';
import { findNamed } from '../../content/names';
import { STAT_NAMES } from '../../content/words';
import { z } from '../../content/zod';
import { MAX_STATS, STAT_KEYS, skillsOf } from '../../gang/advances';
import { candidateOf, isHeavy } from '../../gang/fighterRules';
import { STAT_PRICES } from '../../gang/prices';
import { rankOf, ranksGained } from '../../gang/ranks';
import { offer } from '../choices';
import { amount, run, toMember } from '../effects/run';
import { tell } from '../journal';
import type { Scope } from '../state/effect';
import { type Member, STAT_KEY } from '../state/member';
import { type Game, oneAmong, rollFor, type Step } from '../step';
import { rollOn } from '../tables/rolling';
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
  tell(step, scope, `${name} rises to ${rankOf(experience)}.`, { tone: 'good', notable: true });
  rollOn(step, scope, 'advance', { times });
}

function skillsOpenTo({ rules: { market } }: Game, { sheet }: Member): Skill[] {
  const heavy = isHeavy(candidateOf(market, sheet));
  const may = { heavy, leader: sheet.leader, ganger: !heavy && sheet.profile !== 'juve' };
  const known = skillsOf(market, sheet);
  return market.skills.filter((skill) => skill.table && !known.includes(skill) && (!skill.only || may[skill.only]));
}

const statsOpenTo = ({ sheet }: Member) => STAT_KEYS.filter((key) => sheet.stats[key] < MAX_STATS[key]);

export function setStat(member: Member, stat: keyof Stats, value: number) {
  member.sheet = { ...member.sheet, stats: { ...member.sheet.stats, [stat]: value } };
}

const summaryOf = ({ rules }: Game, { traits }: Skill) => traits.map((id) => rules.market.traits[id].summary).join(' ');

export const ADVANCE_EFFECTS = {
  experience: toMember({ amount }, (step, scope, member, given) => {
    const points = rollFor(step, given.amount);
    tell(step, scope, `${member.sheet.name} gains ${points} XP.`, { tone: 'good' });
    gainExperience(step, scope, member, points);
  }),

  /** One of these, by a die. One at its maximum gives way to the other, and then to any. */
  raise: toMember({ stats: z.array(STAT_KEY).min(1) }, (step, scope, member, { stats }) => {
    const open = statsOpenTo(member).filter((key) => stats.includes(key));
    if (!open.length) return run(step, scope, [{ do: 'chooseStat' }]);
    const stat = oneAmong(
      step,
      stats.filter((key) => open.includes(key)),
    );
    setStat(member, stat, member.sheet.stats[stat] + 1);
    tell(step, scope, `${member.sheet.name} gains +1 ${STAT_NAMES[stat]}.`, { tone: 'good' });
  }),

  chooseStat: toMember({}, (step, scope, member) => {
    const { name, stats } = member.sheet;
    const options = statsOpenTo(member).map((stat) => ({
      label: `+1 ${STAT_NAMES[stat]}`,
      hint: `From ${stats[stat]} to ${stats[stat] + 1}. The most is ${MAX_STATS[stat]}.`,
      appeal: STAT_PRICES[stat],
      effects: [{ do: 'raise', stats: [stat] }],
    }));
    offer(step, scope, `Which characteristic does ${name} raise?`, options);
  }),

  /** One that it cannot learn by now is chosen afresh. */
  learn: toMember({ skill: z.string() }, (step, scope, member, given) => {
    const skill = findNamed(step.rules.market.skills, 'skill', given.skill);
    if (!skillsOpenTo(step, member).includes(skill)) return run(step, scope, [{ do: 'chooseSkill' }]);
    member.sheet = { ...member.sheet, skills: [...member.sheet.skills, skill.name] };
    tell(step, scope, `${member.sheet.name} learns ${skill.name}. ${summaryOf(step, skill)}`, { tone: 'good' });
  }),

  chooseSkill: toMember({}, (step, scope, member) => {
    const options = skillsOpenTo(step, member).map((skill) => ({
      label: skill.name,
      hint: `${skill.table}: ${summaryOf(step, skill)}`,
      appeal: appealIn(FAVOURITES, skill.id),
      effects: [{ do: 'learn', skill: skill.id }],
    }));
    offer(step, scope, `Which skill does ${member.sheet.name} learn?`, options);
  }),

  /** On a table of the player's choosing. A skill that it has, or cannot take, is rolled again. */
  rollSkill: toMember({ table: z.string().optional() }, (step, scope, member, { table }) => {
    const open = skillsOpenTo(step, member);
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
