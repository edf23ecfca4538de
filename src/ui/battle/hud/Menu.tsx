import { Fragment } from 'preact';
import { HUMAN } from '../../../battle/setup';

import { address, DRILLS, replayAddress } from '../../address';
import { BackToCampaign } from '../../campaign/BackToCampaign';
import { Dialog } from '../../common/Dialog';
import { Icon } from '../../common/Icon';
import { BackToEditor } from '../../editor/BackToEditor';
import { RulesReference } from '../../rules/RulesReference';
import { OverwatchChoice } from '../../settings/OverwatchChoice';
import { SettingsFields } from '../../settings/SettingsFields';
import { type Bridge, useBridge } from '../context';
import type { Trainer } from '../drill/Trainer';
import { Publishing } from './Publishing';

const showIn = (dialog: Bridge['dialog']) => (next: Bridge['dialog']['value']) => () => {
  dialog.value = next;
};

function BattleChoices() {
  const { dialog, session, helm, desk } = useBridge();
  const show = showIn(dialog);
  const fighter = helm.prospects.value?.fighter;
  return (
    <>
      {desk && (
        <button
          type="button"
          class="button"
          onClick={() => {
            desk.toggle();
            dialog.value = null;
          }}
        >
          <Icon name="gavel" /> {desk.open.value ? 'Close the GM’s desk' : 'GM’s desk'}
        </button>
      )}
      <button type="button" class="button" onClick={show('publish')}>
        <Icon name="log" /> Write it up
      </button>
      <a class="button" href={replayAddress(address.value.id as string)}>
        <Icon name="play" /> Watch the replay
      </a>
      {fighter !== undefined && (
        <button type="button" class="button" onClick={show('retreat')}>
          <Icon name="retreat" /> Retreat the gang
        </button>
      )}
      <BackToEditor />
      <BackToCampaign />
      <a class="button" href="#/">
        {session.news.value.saved ? 'Save and leave' : 'Leave'}
      </a>
    </>
  );
}

function DrillChoices({ trainer }: { trainer: Trainer }) {
  const { dialog, session } = useBridge();
  const andClose = (restart: () => void) => () => {
    restart();
    dialog.value = null;
  };
  const busy = Boolean(session.busy.value);
  return (
    <>
      <button type="button" class="button" disabled={busy} onClick={andClose(trainer.tryAgain)}>
        <Icon name="undo" /> Try again
      </button>
      <button type="button" class="button" disabled={busy} onClick={andClose(trainer.showSolution)}>
        <Icon name="bulb" /> Show me
      </button>
      <a class="button" href={DRILLS}>
        All drills
      </a>
    </>
  );
}

export function Menu() {
  const { dialog, session, helm, trainer } = useBridge();
  const show = showIn(dialog);
  if (!dialog.value) return null;
  if (dialog.value === 'publish') return <Publishing />;
  if (dialog.value === 'rules') {
    return (
      <Dialog key="rules" class="rulebook" label="Rules" onClose={show(null)}>
        <header>
          <h1>Rules</h1>
          <button type="button" class="button" onClick={show(null)}>
            Close <kbd>Esc</kbd>
          </button>
        </header>
        <RulesReference books={session.setup.terms.books} />
      </Dialog>
    );
  }
  const fighter = helm.prospects.value?.fighter;
  const { sides, side } = session.world.value;
  if (dialog.value === 'retreat' && fighter !== undefined) {
    const retreat = () => {
      session.send({ type: 'retreat', fighter });
      dialog.value = null;
    };
    return (
      <Dialog key="retreat" class="menu" label="Retreat" onClose={show(null)}>
        <h1>Retreat?</h1>
        <p>Every fighter of {sides[side[fighter]].name} leaves the battle.</p>
        <button type="button" class="button danger" onClick={retreat}>
          Retreat
        </button>
        <button type="button" class="button" onClick={show(null)}>
          Fight on
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog key="menu" class="menu paused" label="Menu" onClose={show(null)}>
      <nav aria-label="Battle">
        <h1>Paused</h1>
        <button type="button" class="button primary" onClick={show(null)}>
          Back to the battle
        </button>
        <button type="button" class="button" onClick={show('rules')}>
          <Icon name="rules" /> Rules and controls
        </button>
        {trainer ? <DrillChoices trainer={trainer} /> : <BattleChoices />}
        {session.setup.sides.map(
          ({ name, controller }, seat) =>
            controller === HUMAN && (
              <Fragment key={name}>
                <small>{name}: fire when charged</small>
                <OverwatchChoice side={seat} />
              </Fragment>
            ),
        )}
      </nav>
      <SettingsFields />
    </Dialog>
  );
}
