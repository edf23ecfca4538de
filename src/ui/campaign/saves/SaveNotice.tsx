import './saves.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { weekOf } from '../../../campaign/state/campaign';
import { useOnce } from '../../common/hooks/useOnce';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { useCampaign } from '../context';
import { newsSince } from '../hub/news';
import { Progress } from './Progress';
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
  // The day's news would dim it and put it out of reach, so it is raised over that, once.
  const [raised, setRaised] = useState<'now' | 'already'>();
  const isCovered = Boolean(bad && newsSince.value);
  useEffect(() => setRaised((was) => (isCovered ? (was ?? 'now') : was && 'already')), [isCovered]);
  const notice = (
    <aside class={`save-notice ${bad ? 'failed' : ''}`} aria-label={title}>
      <Icon name={bad ? 'warning' : 'folder'} />
      <p role={bad ? 'alert' : 'status'}>
        {raised !== 'now' && <b>{title}.</b>} {children}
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
        <Progress />
      </div>
    </aside>
  );
  if (raised !== 'now') return notice;
  return (
    <Overlay class="saves raised" title={title} onClose={() => setRaised('already')}>
      {notice}
    </Overlay>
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
      <Notice key="unsaved" bad title="Not saved" ways={{ 'Export to a file': save, 'Try again': host.saveAgain }}>
        {whyUnsaved(fault)}
      </Notice>
    );
  if (stall)
    return (
      <Notice key="stalled" bad title="The day is not finished" ways={{ 'Try again': host.catchUp }}>
        {stall.message} Nothing is lost.
      </Notice>
    );
  if (host.caution.value)
    return (
      <Notice key="caution" bad title="Take note" ways={{ Dismiss: dismiss }}>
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
