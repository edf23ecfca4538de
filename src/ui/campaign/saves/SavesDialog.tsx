import './saves.css';
import { weekOf } from '../../../campaign/state/campaign';
import { keptWeeks } from '../../../storage/campaigns';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { CAMPAIGNS, campaignAddress, useCampaign } from '../context';
import { ExportForm } from './ExportForm';
import { Packs } from './Packs';
import { whyUnsaved } from './SaveNotice';
import { useSeat } from './seat';
import { exportCampaign, goBackTo } from './transfers';
import { useErrand } from './useErrand';

function EarlierWeeks() {
  const { seat, campaign } = useCampaign();
  const { value: weeks } = useLoaded(() => keptWeeks(seat.id), [weekOf(campaign)]);
  const { run, report } = useErrand();
  const open = async (week: number) => location.assign(campaignAddress(await goBackTo(seat.id, week)));
  return (
    <section>
      <h3>Go back</h3>
      <p class="note">The start of a week opens as a campaign of its own, and this one stays as it is.</p>
      {weeks?.length === 0 && <p class="note">None has begun since it was imported.</p>}
      <div class="kept-weeks">
        {weeks?.toReversed().map((week) => (
          <button key={week} type="button" class="tool" onClick={() => run(`Copying week ${week}…`, () => open(week))}>
            Week {week}
          </button>
        ))}
      </div>
      {report}
    </section>
  );
}

export function SavesDialog({ onClose }: { onClose(): void }) {
  const { id, host, reminded } = useSeat();
  const { campaign } = useCampaign();
  const fault = host.unsaved.value;
  const { value: lasting } = useLoaded(async () => navigator.storage?.persisted(), []);
  async function save(withReplays: boolean) {
    await exportCampaign(id, campaign, withReplays);
    reminded.value = weekOf(campaign);
  }
  return (
    <Overlay class="saves" title="Saves" onClose={onClose}>
      <section>
        <h3 class={fault ? 'bad' : 'good'}>{fault ? 'Not saved' : 'Every step is saved'}</h3>
        <p class="note">
          {fault
            ? whyUnsaved(fault)
            : lasting
              ? 'The campaign is in this browser only, which has agreed to keep it until you clear its data.'
              : 'The campaign is in this browser only, which may clear it away when it is short of room or long unused.'}{' '}
          A file is safe from that, and opens in any browser.
        </p>
        <ExportForm onExport={save} />
      </section>
      <EarlierWeeks />
      <Packs />
      <a class="button" href={CAMPAIGNS}>
        <Icon name="folder" /> All campaigns
      </a>
    </Overlay>
  );
}
