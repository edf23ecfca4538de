import './skills.css';
import { useMemo, useState } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import type { Skill } from '../../../content/items';
import { nameKey } from '../../../content/names';
import { skillsOf } from '../../../gang/advances';
import { effectOf } from '../../../present/qualities';
import { ARMOURY } from '../../../ruleset/ruleset';
import { Choices } from '../../common/Choices';
import { Icon } from '../../common/Icon';
import { SearchBox } from '../../common/SearchBox';
import { useFighter } from '../builder/context';
import { Advances } from '../builder/StatDials';
import { isIdle } from '../model/effects';
import { withSkillToggled } from '../model/holdings';
import { offerOf } from '../model/offers';
import { Thrones } from '../parts/Thrones';
import { matches, STOCK } from './aisles';
import { Hates } from './Hates';

const tableOf = ({ table }: Skill) => table ?? 'NPC';
const ALL = 'All';
const TABLES = [...new Set(STOCK.skills.map(tableOf))];

function SkillCard({ skill, known }: { skill: Skill; known: boolean }) {
  const { editor, gang, fighter } = useFighter();
  const { price, faults } = useMemo(() => offerOf(gang, fighter, withSkillToggled(fighter, skill)), [fighter]);
  // The count of advances is shown once, above them all.
  const reasons = known ? [] : faults.filter(({ rule }) => rule !== 'advances').map(({ reason }) => reason);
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
        <span>{effectOf(skill)}</span>
        {isIdle(skill) && <em>No effect in a battle yet.</em>}
        {reasons.map((reason) => (
          <span key={reason} class="why-not">
            <Icon name="warning" /> {reason}
          </span>
        ))}
      </button>
    </li>
  );
}

export function SkillsTab() {
  const { fighter } = useFighter();
  const [table, setTable] = useState(ALL);
  const [typed, setTyped] = useState('');
  const known = skillsOf(ARMOURY, fighter);
  const searching = typed.trim() !== '';
  const shown = STOCK.skills.filter((skill) =>
    searching
      ? matches(nameKey([skill.name, ...skill.aliases, effectOf(skill)].join()), typed)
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
          options={[ALL, ...TABLES].map((name) => ({ value: name, name }))}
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
                .map((skill) => (
                  <SkillCard key={skill.id} skill={skill} known={known.includes(skill)} />
                ))}
            </ul>
          </section>
        ))}
        {!shown.length && <p class="nothing">No skill matches “{typed.trim()}”.</p>}
      </div>
    </>
  );
}
