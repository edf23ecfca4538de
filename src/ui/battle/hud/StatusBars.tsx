// What stands in for the action bar when no fighter is awaiting orders, and the line that says why not.

import { Icon } from '../../common/Icon';
import { inputKind } from '../../common/inputKind';
import { teamStyle } from '../../common/SideMark';
import { SpeedChoice } from '../../settings/SpeedChoice';
import { styleOf, useBridge } from '../context';
import { Key, UndoKey } from './ActionBar';

const DEPLOYING = {
  mouse: 'Click a fighter, then a blue cell.',
  touch: 'Tap a fighter, then a blue cell twice.',
  keys: 'Tab picks a fighter, the arrows a blue cell, and Enter places.',
};

export function WaitingBar() {
  const { session, skipping } = useBridge();
  const { activation, fighter } = session.world.value;
  return (
    <section class="panel bar waiting" style={activation ? styleOf(session, activation.fighter) : undefined}>
      <h2 class="clipped">{activation ? `${fighter[activation.fighter].name} acts` : 'The fight goes on'}</h2>
      <SpeedChoice />
      <button type="button" class="button" onClick={skipping.press}>
        <Icon name="skip" /> Skip <kbd>Any key</kbd>
      </button>
    </section>
  );
}

export function DeploymentBar({ side }: { side: number }) {
  const { session, helm } = useBridge();
  const { name, livery } = session.setup.sides[side];
  return (
    <div class="actions deployment">
      <section class="panel bar deploying" style={teamStyle(livery)}>
        <h2 class="clipped">Deploy {name}</h2>
        <p>{DEPLOYING[inputKind.value]} Or keep them as they stand.</p>
      </section>
      <UndoKey />
      <Key
        icon="play"
        name="Ready"
        hotkey="Enter"
        summary="Finish deploying."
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
