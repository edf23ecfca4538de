import './campaign.css';
import type { ComponentChildren } from 'preact';
import { playSound, type SoundName } from '../../../audio/sounds';
import type { CoreCommand } from '../../../campaign/submit';
import { hint } from '../../common/hint';
import { useOnce } from '../../common/hooks/useOnce';
import { tell } from '../../common/Toast';
import { useCampaign } from '../context';

interface Looks {
  /** In place of `button`. */
  class?: string;
  /** Its name, where its children do not make one. */
  label?: string;
  hint?: string;
  children: ComponentChildren;
}

/** With a `reason` it is off, and says why on pointing, on focus and when it is pressed. */
export function ReasonButton({
  reason,
  onClick,
  label,
  children,
  ...looks
}: Looks & { reason?: string; onClick(): void }) {
  function press() {
    if (!reason) return onClick();
    playSound('refuse');
    tell(reason);
  }
  return (
    <button
      type="button"
      class={looks.class ?? 'button'}
      aria-label={label}
      aria-disabled={Boolean(reason)}
      {...hint(reason ?? looks.hint)}
      onClick={press}
    >
      {children}
    </button>
  );
}

interface CommandProps<Command> extends Looks {
  command: NoInfer<Command>;
  sound?: SoundName;
  /** The command was taken. */
  onDone?(): void;
}

/** It is off, with the rules' own reason, whenever its command would be refused. */
export function CommandButton<Command extends { type: string } = CoreCommand>({
  command,
  sound = 'click',
  onDone,
  ...looks
}: CommandProps<Command>) {
  const { seat } = useCampaign();
  // Some commands name an item by its place in a list, so a double click would act on the next one too.
  const once = useOnce();
  async function send() {
    playSound(sound);
    if (await seat.send<Command>(command)) onDone?.();
  }
  return <ReasonButton {...looks} reason={seat.whyNot<Command>(command)} onClick={() => once(send)} />;
}
