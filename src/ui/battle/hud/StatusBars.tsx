// What stands in for the action bar when no fighter is awaiting orders, and the line that says why not.

import { Choices } from '../../common/Choices';
import { Icon } from '../../common/Icon';
import { teamStyle } from '../../common/SideMark';
import { changeSettings, type Settings, SPEEDS, settings } from '../../settings';
import { styleOf, useBridge } from '../context';
import { Key, UndoKey } from './ActionBar';

const OPTIONS = Object.keys(SPEEDS).map((name) => ({ name, value: name as Settings['speed'] }));

export function SpeedChoice() {
  const { session, stage } = useBridge();
  const onChange = (speed: Settings['speed']) => {
    changeSettings({ speed });
    if (session.busy.value === 'computer') stage.pacer.speed = SPEEDS[speed];
  };
  return <Choices label="Computer's speed" options={OPTIONS} value={settings.value.speed} onChange={onChange} />;
}

export function WaitingBar() {
  const { session } = useBridge();
  const { activation, fighter } = session.world.value;
  return (
    <section class="panel bar waiting" style={activation ? styleOf(session, activation.fighter) : undefined}>
      <h2 class="clipped">{activation ? `${fighter[activation.fighter].name} acts` : 'The fight goes on'}</h2>
      <SpeedChoice />
      <button type="button" class="button" onClick={session.skip}>
        <Icon name="skip" /> Skip <kbd>Space</kbd>
      </button>
    </section>
  );
}

export function DeploymentBar({ side }: { side: number }) {
  const { session, helm } = useBridge();
  const { name, livery } = session.setup.sides[side];
  return (
    <div class="actions">
      <section class="panel bar deploying" style={teamStyle(livery)}>
        <h2 class="clipped">Deploy {name}</h2>
        <p>Click a fighter, then a blue cell. Or keep them as they stand.</p>
      </section>
      <UndoKey />
      <Key
        icon="play"
        name="Ready"
        hotkey="Enter"
        hint="Finish deploying."
        refusal={null}
        pressed
        onClick={helm.confirm}
      />
    </div>
  );
}

export function Refusal() {
  const refusal = useBridge().session.refusal.value;
  // Each refusal is a new object, so keying on it restarts the fade even when the words are the same.
  return (
    <div class="refusal" role="alert">
      {refusal && <p key={refusal}>{refusal.text}</p>}
    </div>
  );
}
