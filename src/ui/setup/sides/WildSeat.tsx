import type { Appearance } from '../../../art/figures/appearance';
import { playSound } from '../../../audio/sounds';
import { HUMAN, type SideSetup } from '../../../battle/setup';
import { groupedBy } from '../../../content/groupedBy';
import { counted } from '../../../content/words';
import { randomToken } from '../../../match/randomToken';
import { Choices } from '../../common/controls/Choices';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { FullFigure } from '../../common/Pictures';
import { SideMark, teamStyle } from '../../common/SideMark';
import { CONTROLLERS } from '../controllers';
import { currentDraft, revise } from '../draft';
import { sheetOf } from './RosterView';

const MINDS = CONTROLLERS.filter(({ value }) => value !== HUMAN);
const FIGURE_PX = 260;

interface WildSeatProps {
  place: number;
  side: SideSetup;
  appearances: Appearance[];
}

/** The rolled creatures, with one figure for each kind. */
export function WildSeat({ place, side, appearances }: WildSeatProps) {
  const { wild, scenario } = currentDraft();
  const { fighters } = side;
  const packs = groupedBy([...fighters.keys()], (index) => fighters[index].name.replace(/ \d+$/, ''));
  function roll() {
    playSound('click');
    revise({ wild: { ...wild, seed: randomToken() } });
  }
  return (
    <section class="panel seat wild" style={teamStyle(side.livery)} aria-label={side.name}>
      <header>
        <SideMark seat={place} />
        <b class="display">{side.name}</b>
        <button type="button" class="button" onClick={roll}>
          <Icon name="dice" /> Roll others
        </button>
      </header>
      <div class="seat-roster">
        <p class="note">
          {counted(fighters.length, 'creature')},{' '}
          {scenario.value.creatures ? 'rolled to match what the gang costs.' : 'who will go for any side.'}
        </p>
        <ul>
          {Array.from(packs, ([name, [first, ...others]]) => (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: focus shows the creature's profile.
            <li key={name} tabIndex={0} {...hint(sheetOf(fighters[first]), name)}>
              <FullFigure of={appearances[first]} height={FIGURE_PX} />
              <b class="display">
                {others.length > 0 && `${others.length + 1} × `}
                {name}
              </b>
            </li>
          ))}
        </ul>
      </div>
      <Choices
        label="Controlled by"
        options={MINDS}
        value={wild.controller}
        onChange={(controller) => revise({ wild: { ...wild, controller } })}
      />
    </section>
  );
}
