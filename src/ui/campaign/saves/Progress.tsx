import { signal } from '@preact/signals';
import type { OnProgress } from '../../../match/campaign/campaignFile';

const progress = signal<{ doing: string; done: number; all: number } | undefined>(undefined);

/** Shows how far `work` has got through a campaign's battles. It names each stage as it comes to it. */
export const withProgress = <Value,>(work: (stage: (doing: string) => OnProgress) => Promise<Value>) =>
  work((doing) => (done, all) => {
    progress.value = { doing, done, all };
  }).finally(() => {
    progress.value = undefined;
  });

export function Progress() {
  if (!progress.value) return null;
  const { doing, done, all } = progress.value;
  return (
    <label class="transfer-progress">
      {doing} battle {done + 1} of {all}
      <progress value={done} max={all} />
    </label>
  );
}
