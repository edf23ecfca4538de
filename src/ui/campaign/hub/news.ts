import { signal } from '@preact/signals';
import { playSound, type SoundName } from '../../../audio/sounds';
import { isKnownTo } from '../../../campaign/journal';
import { type Campaign, weekOf } from '../../../campaign/state/campaign';
import type { Entry } from '../../../campaign/state/history';
import { tell } from '../../common/Toast';
import type { CampaignSeat } from '../context';

/** While the news is open: the campaign as it was before any of it. */
export const newsSince = signal<Campaign | null>(null);

export const newsOf = (before: Campaign, now: Campaign, gang: string) =>
  now.journal.slice(before.journal.length).filter((entry) => isKnownTo(entry, gang));

function soundOf(news: readonly Entry[]): SoundName {
  if (news.some(({ fight, notable }) => fight && notable)) return 'alarm';
  if (news.some(({ tone }) => tone === 'dire')) return 'spotted';
  if (news.some(({ tone }) => tone === 'good')) return 'objective';
  return news.some(({ roll }) => roll) ? 'diceLand' : 'turn';
}

function quietText(before: Campaign, now: Campaign) {
  const days = now.day - before.day;
  if (weekOf(now) > weekOf(before)) return `Week ${weekOf(before)} ends quietly, and week ${weekOf(now)} begins.`;
  if (days) return days > 1 ? `${days} quiet days pass.` : 'A quiet day passes.';
}

/** Does something, and then shows what came of it. */
export async function withNews(seat: CampaignSeat, act: () => Promise<unknown>) {
  const before = seat.game.value.campaign;
  // A refused step may still bring in what another tab has done.
  if ((await act()) === false) return;
  const { campaign } = seat.game.value;
  const news = newsOf(before, campaign, seat.gang.value);
  if (campaign === before) return;
  playSound(soundOf(news));
  const isQuiet = !news.length && !campaign.choices.some(({ day }) => day >= before.day);
  newsSince.value = isQuiet ? null : before;
  tell(isQuiet ? quietText(before, campaign) : undefined);
}
