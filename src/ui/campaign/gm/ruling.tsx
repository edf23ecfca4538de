// Each ruling is read back to the GM as it is made.
import type { ComponentProps } from 'preact';
import type { Edit } from '../../../campaign/gm/edit';
import type { CoreCommand } from '../../../campaign/submit';
import { tell } from '../../common/Toast';
import { type CampaignSeat, useCampaign } from '../context';
import { CommandButton } from '../parts/CommandButton';

const readBack = (seat: CampaignSeat) => tell(seat.game.peek().campaign.journal.findLast(({ ruling }) => ruling)?.text);

export function useRuling() {
  const { seat } = useCampaign();
  async function rule(command: CoreCommand) {
    const isTaken = await seat.send(command);
    if (isTaken) readBack(seat);
    return isTaken;
  }
  const editor = (of: Edit['of'], id: string) => (path: string[], label: string) => (value: unknown) =>
    rule({ type: 'edit', of, id, path, value, label });
  return { rule, editor };
}

export function RulingButton({ onDone, ...props }: ComponentProps<typeof CommandButton<CoreCommand>>) {
  const { seat } = useCampaign();
  return <CommandButton {...props} onDone={() => [readBack(seat), onDone?.()]} />;
}
