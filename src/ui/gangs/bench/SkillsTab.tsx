import './skills.css';
import { useMemo, useState } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import type { Skill } from '../../../content/items';
import { nameKey } from '../../../content/names';
import { skillsOf } from '../../../gang/advances';
import { creationOf } from '../../../gang/creation';
import { effectOf } from '../../../present/qualities';
import { Choices } from '../../common/controls/Choices';
import { SearchBox } from '../../common/controls/SearchBox';
import { useFighter } from '../builder/context';
import { Advances } from '../builder/StatDials';
import { withSkillToggled } from '../model/holdings';
import { offerOf } from '../model/offers';
import { effectUnder } from '../model/underBooks';
import { Thrones } from '../parts/Thrones';
import { matches, shopOf } from './aisles';
import { Hates } from './Hates';
import { LevelledSkill } from './LevelledSkill';
import { SkillNotes } from './SkillNotes';

const tableOf = ({ table }: Skill) => table ?? 'NPC';
const ALL = 'All';

function SkillCard({ skill, known }: { skill: Skill; known: boolean }) {
  const { editor, gang, fighter } = useFighter();
  const { price, faults } = useMemo(() => offerOf(gang, fighter, withSkillToggled(fighter, skill)), [fighter]);
  return (
    <li>
      <button
        type="button"
        class="skill"
        aria-pressed={known}
        onClick={() => {
          playSound('click');
          editor.replaceFighter(withSkillToggled(fighter, skill));
        }}
      >
        <b class="display">{skill.name}</b>
        {known ? <small>Known</small> : price > 0 ? <Thrones amount={price} /> : <small>Free</small>}
        <span>{effectUnder(skill, gang.books)}</span>
        <SkillNotes skill={skill} faults={known ? [] : faults} />
      </button>
    </li>
  );
}

export function SkillsTab() {
  const { fighter, market } = useFighter();
  // A character's own kind of skill comes first, and what makes it one is not for learning.
  const isMade = Boolean(creationOf(market, fighter));
  const skills = shopOf(market)
    .stock.skills.filter((skill) => !creationOf(market, { skills: [skill.name] }))
    .sort((a, b) => (isMade ? Number(Boolean(b.levelled)) - Number(Boolean(a.levelled)) : 0));
  const tables = [...new Set(skills.map(tableOf))];
  const [table, setTable] = useState(ALL);
  const [typed, setTyped] = useState('');
  const known = skillsOf(market, fighter);
  const searching = typed.trim() !== '';
  const shown = skills.filter((skill) =>
    searching
      ? matches(nameKey([skill.name, ...skill.aliases, ...(skill.specialities ?? []), effectOf(skill)].join()), typed)
      : table === ALL || tableOf(skill) === table,
  );
  return (
    <>
      <div class="counter">
        <SearchBox label="Search the skills" value={typed} onChange={setTyped} />
        <Advances />
      </div>
      <div class="chips">
        <Choices
          label="Table"
          options={[ALL, ...tables].map((name) => ({ value: name, name }))}
          value={searching ? '' : table}
          onChange={(name) => {
            setTyped('');
            setTable(name);
          }}
        />
      </div>
      {known.some(({ traits }) => traits.includes('hatred')) && <Hates />}
      <div class="scroller skill-tables" key={table}>
        {[...new Set(shown.map(tableOf))].map((name) => (
          <section key={name}>
            <h3>{name}</h3>
            <ul class="skill-cards">
              {shown
                .filter((skill) => tableOf(skill) === name)
                .map((skill) =>
                  skill.levelled ? (
                    <LevelledSkill key={skill.id} skill={skill} />
                  ) : (
                    <SkillCard key={skill.id} skill={skill} known={known.includes(skill)} />
                  ),
                )}
            </ul>
          </section>
        ))}
        {!shown.length && <p class="nothing">No skill matches “{typed.trim()}”.</p>}
      </div>
    </>
  );
}
