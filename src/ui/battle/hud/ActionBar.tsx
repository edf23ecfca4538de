import { actionWords } from '../../../present/guide/actionWords';
import type { Action } from '../../../present/guide/guidance';
import { lacksAction } from '../../../present/guide/prospects';
import { hint } from '../../common/hint';
import { Icon, type IconName } from '../../common/Icon';
import { ACTIONS, hotkeyAt } from '../actions';
import { useBridge } from '../context';

/** For an action that goes by another name. */
const ICONS: Record<string, IconName> = { Drive: 'drive', Ram: 'ram', Fly: 'fly', Tunnel: 'tunnel', Draw: 'draw' };

interface KeyProps {
  icon: IconName;
  name: string;
  hotkey: string;
  summary: string;
  refusal: string | null | undefined;
  pressed?: boolean;
  onClick(): void;
}

/** A refused key stays clickable, so that it can say why. */
export const Key = ({ icon, name, hotkey, summary, refusal, pressed, onClick }: KeyProps) => (
  <button
    type="button"
    class={`key ${icon}`}
    aria-label={name}
    aria-keyshortcuts={hotkey}
    aria-disabled={Boolean(refusal)}
    aria-pressed={pressed}
    onClick={onClick}
    {...hint(refusal || summary, name)}
  >
    {' '}
    <kbd>{hotkey === 'Enter' ? '⏎' : hotkey}</kbd>
    <Icon name={icon} />
    {name}
  </button>
);

export function UndoKey() {
  const { session, skipping } = useBridge();
  return (
    <Key
      icon="undo"
      name="Undo"
      hotkey="Z"
      summary="Free until a die is rolled."
      refusal={session.news.value.whyNotUndo}
      onClick={() => skipping.press() || session.undo()}
    />
  );
}

export function ActionBar() {
  const { helm, session, skipping, coach } = useBridge();
  const prospects = helm.prospects.value;
  const { activation } = session.world.value;
  const lacks = (action: Action) =>
    activation
      ? lacksAction(session.table.value, activation.fighter, action)
      : ['area', 'treat', 'ability'].includes(action);
  const keyFor = (action: Action | 'end', hotkey: string) => {
    const [name, summary] = actionWords(session.world.value, action);
    const refusal = prospects ? prospects.refusals[action] : 'Wait for the move to finish.';
    const pressed = action === 'end' ? undefined : !refusal && helm.intent.value.action === action;
    return (
      <Key
        key={action}
        icon={ICONS[name] ?? action}
        {...{ name, summary, hotkey, refusal, pressed }}
        onClick={() => skipping.press() || helm.choose(action)}
      />
    );
  };
  return (
    <nav class="actions" aria-label="Actions">
      {ACTIONS.map((action, place) => !lacks(action) && keyFor(action, hotkeyAt(place)))}
      {coach && (
        <Key
          icon="bulb"
          name="Hint"
          hotkey="N"
          summary={coach.adviser.summary}
          refusal={prospects ? null : 'Wait for the move to finish.'}
          onClick={() => skipping.press() || coach.toggle()}
        />
      )}
      <UndoKey />
      {keyFor('end', 'E')}
    </nav>
  );
}
