import { type Job, MOST_DIG_DICE } from '../../../campaign/state/member';
import { useCampaign } from '../context';
import { isDig } from './jobOdds';

/** Shown only for collecting from Archeotech. */
export function DigDice({ job, onChange }: { job: Job; onChange(job: Job): void }) {
  const { game } = useCampaign();
  if (job.kind !== 'collect' || !isDig(game, job)) return null;
  return (
    <label class="slider-field">
      <small>Dig dice</small>
      <input
        type="range"
        min={1}
        max={MOST_DIG_DICE}
        value={job.dice ?? 1}
        onInput={(event) => onChange({ ...job, dice: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}
