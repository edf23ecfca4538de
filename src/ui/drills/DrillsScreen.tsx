import './drills.css';
import { builtInDrills } from '../../drills/catalogue';
import type { Drill } from '../../drills/drill';
import { goalText } from '../../drills/goals';
import { address, drillAddress } from '../address';
import { BattleScreen } from '../battle/BattleScreen';
import { openDrill } from '../battle/drill/openDrill';
import { Stressed } from '../battle/tutor/Stressed';
import { Icon } from '../common/Icon';
import { Page } from '../common/Page';
import { settings } from '../settings';

const PICTURES = import.meta.glob<string>('../../../assets/drills/*.jpg', { eager: true, import: 'default' });

interface CardProps {
  id: string;
  drill: Drill;
  standing: 'passed' | 'next' | 'untried';
}

const Card = ({ id, drill, standing }: CardProps) => (
  <a class={`panel drill-card ${standing}`} href={drillAddress(id)}>
    <img src={PICTURES[`../../../assets/drills/${id}.jpg`]} alt="" width={640} height={400} />
    <small>
      {drill.number} · {drill.tactic}
    </small>
    <h2>{drill.name}</h2>
    <p class="note">
      <Stressed text={drill.goals.map(goalText).join(' ')} />
    </p>
    {standing !== 'untried' && (
      <span class="standing display">
        <Icon name={standing === 'passed' ? 'victory' : 'play'} /> {standing === 'passed' ? 'Passed' : 'Up next'}
      </span>
    )}
  </a>
);

function Course() {
  const drills = builtInDrills();
  const left = drills.filter(({ id }) => !settings.value.drillsPassed.includes(id));
  return (
    <Page title="Drills" name="drills">
      <div class="standfirst">
        <p class="note">
          Each is a turn or two, with real dice. You pass by the odds that you set up, not by the roll.
        </p>
        <b class="display">
          {drills.length - left.length} of {drills.length} passed
        </b>
      </div>
      <ol>
        {drills.map((entry) => (
          <li key={entry.id}>
            <Card
              id={entry.id}
              drill={entry.value}
              standing={entry === left[0] ? 'next' : left.includes(entry) ? 'untried' : 'passed'}
            />
          </li>
        ))}
      </ol>
    </Page>
  );
}

export function DrillsScreen() {
  const { id } = address.value;
  return id ? <BattleScreen id={id} title="Drill" open={openDrill} /> : <Course />;
}
