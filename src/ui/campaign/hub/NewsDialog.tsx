import './news.css';
import { useEffect } from 'preact/hooks';
import { whyNotEndDay } from '../../../campaign/days/whyNotEndDay';
import { balanceOf } from '../../../campaign/ledger';
import { holdingsOf } from '../../../campaign/map/territories';
import { type Campaign, weekOf } from '../../../campaign/state/campaign';
import { gangOf } from '../../../campaign/step';
import { whyNotShop } from '../../../campaign/trade/market';
import { groupedBy } from '../../../content/groupedBy';
import { signed } from '../../../content/words';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { calm } from '../../settings';
import { campaignAddress, useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { dateText, dayText } from '../parts/dates';
import { EntryLine } from '../parts/EntryLine';
import { Figures } from '../parts/Figures';
import { useKeys } from '../parts/useKeys';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { newsOf, newsSince } from './news';
import { Tray } from './Tray';
import { countOf, waitingOn } from './waiting';

function close() {
  newsSince.value = null;
}

function titleOf(before: Campaign, now: Campaign) {
  if (weekOf(now) > weekOf(before)) return `Week ${weekOf(before)} is over`;
  if (now.day > before.day + 1) return `${now.day - before.day} days pass`;
  return now.day > before.day ? `${dayText(before)} is over` : dateText(now);
}

/** What has happened since `before`, beside all that waits. */
export function NewsDialog({ before, onPass }: { before: Campaign; onPass(skips: boolean): void }) {
  const { seat, game, campaign, gangId } = useCampaign();
  const news = newsOf(before, campaign, gangId);
  const waits = countOf(waitingOn(game, gangId)) > 0;
  const reason = seat.busy.value ?? whyNotEndDay(game);
  const hasPassed = campaign.day > before.day;
  const [was, gang] = [before.gangs.find(({ id }) => id === gangId), gangOf(game, gangId)];
  // A gang that has just been joined had another bank and other ground.
  const isSameGang = was?.survivors === gang.survivors;
  const hasOpenedShops = !was?.market && gang.market && !whyNotShop(game, gang);
  const change = (name: string, of: (state: { campaign: Campaign }, gang: string) => number) => {
    const by = of(game, gangId) - of({ campaign: before }, gangId);
    return by && isSameGang ? [{ name, value: signed(by), tone: by > 0 ? ('good' as const) : ('bad' as const) }] : [];
  };
  const pass = (skips: boolean) => () => reason || onPass(skips);
  useKeys({ ' ': close, enter: close, ...(hasPassed && { e: pass(false), n: pass(true) }) }, 'news-dialog');
  useEffect(() => {
    if (!news.length && !waits) close();
  });
  return (
    <Overlay
      class={`news-dialog ${news.length && waits ? 'both' : ''} ${calm.value ? '' : 'moving'}`}
      title={news.length || hasPassed ? titleOf(before, campaign) : 'Waiting'}
      onClose={close}
    >
      <div class="news-columns">
        {news.length > 0 && (
          <section class="news" aria-label="What happened">
            {[...groupedBy(news, ({ day }) => day)].map(([day, entries]) => (
              <div key={day}>
                {campaign.day > before.day + 1 && <h3>{dayText({ day })}</h3>}
                <ol class="entry-lines">
                  {entries.map((entry, place) => (
                    <EntryLine key={place} entry={entry} />
                  ))}
                </ol>
              </div>
            ))}
            <Figures
              of={[...change('Thrones', balanceOf), ...change('Territories', (...of) => holdingsOf(...of).length)]}
            />
          </section>
        )}
        {waits && <Tray />}
      </div>
      <footer>
        {hasOpenedShops && (
          <a class="button" href={campaignAddress(seat.id, 'market', 'rare')} onClick={close}>
            <CampaignIcon name="trade" /> To the shops
          </a>
        )}
        {hasPassed && !reason && (
          <>
            <ReasonButton onClick={pass(true)}>
              <Icon name="skip" /> Skip to next event <kbd>N</kbd>
            </ReasonButton>
            <ReasonButton onClick={pass(false)}>
              <Icon name="end" /> End {dayText(campaign).toLowerCase()} <kbd>E</kbd>
            </ReasonButton>
          </>
        )}
        {seat.busy.value && <p class="note">{seat.busy.value}</p>}
        <button type="button" class={reason ? 'button' : 'button primary'} onClick={close}>
          {reason ? 'Later' : 'Carry on'} <kbd>Space</kbd>
        </button>
      </footer>
    </Overlay>
  );
}
