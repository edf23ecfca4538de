import './bench.css';
import skills from 'icon:biceps';
import gun from 'icon:crossed-pistols';
import quill from 'icon:notebook';
import scales from 'icon:scales';
import spray from 'icon:spray';
import wrench from 'icon:tinker';
import { playSound } from '../../../audio/sounds';
import { Glyph } from '../../common/Icon';
import { benchInView, CREATURE_TABS, TABS, useFighter } from '../builder/context';
import { costOf } from '../model/appraisal';
import { handlessProfileOf } from '../model/stable';
import { Likeness } from '../parts/Likeness';
import { stepWithArrows } from '../parts/stepWithArrows';
import { Thrones } from '../parts/Thrones';
import { ArmouryTab } from './ArmouryTab';
import { CompareTab } from './CompareTab';
import { LookTab } from './LookTab';
import { SkillsTab } from './SkillsTab';
import { StoryTab } from './StoryTab';
import { OptionsTab } from './stable/OptionsTab';

const PANES = {
  Options: { icon: wrench, Pane: OptionsTab },
  Armoury: { icon: gun, Pane: ArmouryTab },
  Skills: { icon: skills, Pane: SkillsTab },
  Look: { icon: spray, Pane: LookTab },
  Story: { icon: quill, Pane: StoryTab },
  Compare: { icon: scales, Pane: CompareTab },
};

export function Bench() {
  const { view, fighter, livery, market } = useFighter();
  const { tab } = view;
  const tabs = handlessProfileOf(fighter) ? CREATURE_TABS : TABS;
  const open = tabs.find((name) => name === tab.value) ?? tabs[0];
  const { Pane } = PANES[open];
  return (
    <section class="bench" aria-label="Workbench" tabIndex={-1}>
      <div class="whose">
        <Likeness of={fighter} livery={livery} />
        <b class="display clipped">{fighter.name}</b>
        <Thrones amount={costOf(fighter, market).total} />
      </div>
      <div role="tablist" aria-label="Workbench" onKeyDown={stepWithArrows}>
        {tabs.map((name) => (
          <button
            type="button"
            role="tab"
            key={name}
            aria-selected={name === open}
            tabIndex={name === open ? 0 : -1}
            onClick={() => {
              playSound('click');
              tab.value = name;
              requestAnimationFrame(benchInView);
            }}
          >
            <Glyph body={PANES[name].icon} /> {name}
          </button>
        ))}
      </div>
      <div class="panel" role="tabpanel" aria-label={open}>
        <Pane />
      </div>
    </section>
  );
}
