import './saves.css';
import type { ComponentChildren } from 'preact';
import { weekOf } from '../../../campaign/state/campaign';
import { Icon } from '../../common/Icon';
import { useOnce } from '../../common/useOnce';
import { useCampaign } from '../context';
import { attempt, useSeat } from './seat';
import { exportCampaign, putOffReminder } from './transfers';

const WEEKS_BETWEEN_REMINDERS = 4;

export const whyUnsaved = ({ name, message }: Error) =>
  `${name === 'QuotaExceededError' ? 'The browser’s storage is full' : `The browser would not store it (${message || name})`}. The last good save is untouched, but what you have done since is lost if this tab closes.`;

interface NoticeProps {
  title: string;
  bad?: boolean;
  /** By label. The first is the one to take. */
  ways: Record<string, () => Promise<unknown>>;
  children: ComponentChildren;
}

function Notice({ title, bad, ways, children }: NoticeProps) {
  const once = useOnce();
  return (
    <aside class={`save-notice ${bad ? 'failed' : ''}`} aria-label={title}>
      <Icon name={bad ? 'warning' : 'folder'} />
      <p role={bad ? 'alert' : 'status'}>
        <b>{title}.</b> {children}
      </p>
      <div>
        {Object.entries(ways).map(([label, work], place) => (
          <button
            key={label}
            type="button"
            class={`button ${place ? '' : 'primary'}`}
            onClick={() => once(() => attempt(work()))}
          >
            {label}
          </button>
        ))}
      </div>
    </aside>
  );
}

/** The most pressing of a failed save, a computer that has stopped, a caution, and a campaign that is overdue for an export. */
export function SaveNotice() {
  const { id, host, reminded } = useSeat();
  const { campaign } = useCampaign();
  const [fault, stall, week] = [host.unsaved.value, host.stalled.value, weekOf(campaign)];
  const thenRest = (work: () => Promise<unknown>) => async () => {
    await work();
    reminded.value = week;
  };
  const save = thenRest(() => exportCampaign(id, campaign, true));
  async function dismiss() {
    host.caution.value = null;
  }
  if (fault)
    return (
      <Notice bad title="Not saved" ways={{ 'Export to a file': save, 'Try again': host.saveAgain }}>
        {whyUnsaved(fault)}
      </Notice>
    );
  if (stall)
    return (
      <Notice bad title="The day is not finished" ways={{ 'Try again': host.catchUp }}>
        {stall.message} Nothing is lost.
      </Notice>
    );
  if (host.caution.value)
    return (
      <Notice bad title="Take note" ways={{ Dismiss: dismiss }}>
        {host.caution.value}
      </Notice>
    );
  if (week - reminded.value < WEEKS_BETWEEN_REMINDERS) return null;
  return (
    <Notice
      title="Keep a copy"
      ways={{ 'Export to a file': save, 'Not now': thenRest(() => putOffReminder(id, campaign)) }}
    >
      Browsers sometimes clear their storage, and this campaign would go with it.
    </Notice>
  );
}
