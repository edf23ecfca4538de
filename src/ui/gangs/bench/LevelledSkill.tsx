import './levels.css';
import { useMemo } from 'preact/hooks';
import type { Skill } from '../../../content/items';
import { learntOf, MAX_LEVEL, withLevels } from '../../../gang/levels';
import { effectOf } from '../../../present/qualities';
import { sum } from '../../../rules/dice';
import { Tool } from '../../common/controls/Tool';
import { useFighter } from '../builder/context';
import { offerOf } from '../model/offers';
import { Thrones } from '../parts/Thrones';
import { SkillNotes } from './SkillNotes';

const MOST_PIPS = 6;

function Stepper({ skill, speciality, level }: { skill: Skill; speciality?: string; level: number }) {
  const { editor, fighter, market } = useFighter();
  const name = speciality ? `${skill.name} (${speciality})` : skill.name;
  const add = (by: number) => () =>
    editor.changeFighter({ skills: withLevels(market, fighter, { skill, speciality, level: by }) });
  return (
    <div class={`skill-level ${level ? 'taken' : ''}`}>
      <span class="clipped">{speciality ?? (skill.specialities ? 'Basic' : 'Level')}</span>
      <Tool label={`Lower ${name}`} disabled={!level} onClick={add(-1)}>
        −
      </Tool>
      <b class="display">{level}</b>
      <Tool label={`Raise ${name}`} disabled={level >= MAX_LEVEL} onClick={add(1)}>
        +
      </Tool>
    </div>
  );
}

/** A skill that can be taken again and again, with a stepper for each thing that a level can go into. */
export function LevelledSkill({ skill }: { skill: Skill }) {
  const { gang, fighter, market } = useFighter();
  const own = learntOf(market, fighter).filter((learnt) => learnt.skill === skill);
  const levelIn = (speciality?: string) => own.find((learnt) => learnt.speciality === speciality)?.level ?? 0;
  const total = sum(own.map(({ level }) => level));
  const { price, faults } = useMemo(
    () => offerOf(gang, fighter, { ...fighter, skills: [...fighter.skills, skill.name] }),
    [fighter],
  );
  const choices = [...(skill.specialities ?? []), ...(skill.specialities && !levelIn() ? [] : [undefined])];
  return (
    <li class={skill.specialities ? 'wide' : ''}>
      <div class={`skill levelled ${total ? 'known' : ''}`}>
        <b class="display">
          {skill.name} <i aria-hidden="true">{'◆'.repeat(Math.min(total, MOST_PIPS))}</i>
        </b>
        {price > 0 ? <Thrones amount={price} /> : <small>Free</small>}
        <span>{effectOf(skill)}</span>
        <SkillNotes skill={skill} faults={faults} />
        <div class="steppers">
          {choices.map((speciality) => (
            <Stepper key={speciality} skill={skill} speciality={speciality} level={levelIn(speciality)} />
          ))}
        </div>
      </div>
    </li>
  );
}
