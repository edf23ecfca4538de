import './bench.css';
import skills from 'icon:biceps';
import gun from 'icon:crossed-pistols';
import quill from 'icon:notebook';
import scales from 'icon:scales';
import spray from 'icon:spray';
import { playSound } from '../../../audio/sounds';
import { Glyph } from '../../common/Icon';
import { benchInView, TABS, useFighter } from '../builder/context';
import { costOf } from '../model/appraisal';
import { Likeness } from '../parts/Likeness';
import { stepWithArrows } from '../parts/stepWithArrows';
import { Thrones } from '../parts/Thrones';
import { ArmouryTab } from './ArmouryTab';
import { CompareTab } from './CompareTab';
import { LookTab } from './LookTab';
import { SkillsTab } from './SkillsTab';
import { StoryTab } from './StoryTab';

const PANES = {
  Armoury: { icon: gun, Pane: ArmouryTab },
  Skills: { icon: skills, Pane: SkillsTab },
  Look: { icon: spray, Pane: LookTab },
  Story: { icon: quill, Pane: StoryTab },
  Compare: { icon: scales, Pane: CompareTab },
};

export function Bench() {
  const { view, fighter, livery } = useFighter();
  const { tab } = view;
  const { Pane } = PANES[tab.value];
  return (
    <section class="bench" aria-label="Workbench" tabIndex={-1}>
      <div class="whose">
        <Likeness of={fighter} livery={livery} />
        <b class="display clipped">{fighter.name}</b>
        <Thrones amount={costOf(fighter).total} />
      </div>
      <div role="tablist" aria-label="Workbench" onKeyDown={stepWithArrows}>
        {TABS.map((name) => (
          <button
            type="button"
            role="tab"
            key={name}
            aria-selected={name === tab.value}
            tabIndex={name === tab.value ? 0 : -1}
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
      <div class="panel" role="tabpanel" aria-label={tab.value}>
        <Pane />
      </div>
    </section>
  );
}
