// What stands in for the action bar while the battle waits for the GM.
import './styles/bars.css';
import { whoDecides } from '../../../battle/battle';
import { HUMAN } from '../../../battle/setup';
import type { FighterId } from '../../../battle/world';
import type { Brush } from '../../../present/guide/modes/guideBrush';
import { Icon } from '../../common/Icon';
import { inputKind } from '../../common/inputKind';
import { styleOf, useBridge, useDesk } from '../context';
import { UndoKey } from '../hud/ActionBar';

const PICKING = { mouse: 'Click a cell.', touch: 'Tap a cell twice.', keys: 'The arrows pick a cell, then Enter.' };

export function BrushBar({ brush }: { brush: Brush }) {
  const { helm } = useBridge();
  return (
    <div class="actions">
      <section class="panel bar gm">
        <h2 class="clipped">{brush.name}</h2>
        <p>{PICKING[inputKind.value]}</p>
        <button type="button" class="button" onClick={helm.cancel}>
          {brush.lasting ? 'Done' : 'Cancel'} <kbd>Esc</kbd>
        </button>
      </section>
      <UndoKey />
    </div>
  );
}

export function HeldBar() {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const { question } = session.news.value;
  const fighter = whoDecides(session.world.value, question) as FighterId;
  return (
    <div class="actions">
      <section class="panel bar gm" style={styleOf(session, fighter)}>
        <h2 class="clipped">{session.roll.fighter[fighter].name}</h2>
        <p class="roomy">The computer waits for you.</p>
        <button type="button" class="button" onClick={desk.clerk.playOn}>
          <Icon name="play" /> Play on
        </button>
        {!question && (
          <button
            type="button"
            class="button"
            onClick={() => desk.rule({ type: 'handOver', fighters: [fighter], controller: HUMAN })}
          >
            Take over
          </button>
        )}
      </section>
      <UndoKey />
    </div>
  );
}
