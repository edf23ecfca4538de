import type { ComponentChildren } from 'preact';
import type { CoreCommand } from '../../../campaign/submit';
import { useCampaign } from '../context';
import { withNews } from '../hub/news';
import { ReasonButton } from '../parts/CommandButton';

interface NewsButtonProps {
  command: CoreCommand;
  class?: string;
  hint?: string;
  onPress?(): void;
  children: ComponentChildren;
}

/** Sends a command, and shows what came of it. */
export function NewsButton({ command, onPress, ...looks }: NewsButtonProps) {
  const { seat } = useCampaign();
  function press() {
    onPress?.();
    withNews(seat, () => seat.send(command));
  }
  return <ReasonButton class="button small" {...looks} reason={seat.whyNot(command)} onClick={press} />;
}
