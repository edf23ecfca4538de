import { useRef, useState } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { whyNotEndDay } from '../../../campaign/days/whyNotEndDay';
import { weekOf } from '../../../campaign/state/campaign';
import { counted } from '../../../content/words';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { tell } from '../../common/Toast';
import { campaignAddress, useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { useKeys } from '../parts/useKeys';
import { SendCollectors } from '../week/SendCollectors';
import { WeekFillers } from '../week/WeekFillers';
import { type Lapse, lapseOf } from './lapse';
import { NewsDialog } from './NewsDialog';
import { newsSince, withNews } from './news';
import { countOf, waitingOn } from './waiting';

interface Query extends Lapse {
  skips: boolean;
}

interface LapseProps {
  query: Query;
  onGo(): void;
  /** Jobs have been given, so the day may be tried again. */
  onMended(): void;
  onClose(): void;
}

function LapseDialog({ query, onGo, onMended, onClose }: LapseProps) {
  const { seat } = useCampaign();
  const { text, skips } = query;
  function plan() {
    onClose();
    location.assign(campaignAddress(seat.id, 'week'));
  }
  useKeys({ [skips ? 'n' : 'e']: onGo }, 'lapse-dialog');
  return (
    <Overlay class="lapse-dialog" title="Before the day ends" onClose={onClose}>
      <p>{text}</p>
      <div class="order-row">
        {query.kind === 'idle' ? (
          <WeekFillers onChanged={plan} onRepeat={onMended} />
        ) : (
          <SendCollectors onDone={onMended} />
        )}
      </div>
      <div class="order-row">
        <button type="button" class="button" onClick={onGo}>
          {skips ? 'Skip' : 'End day'} anyway <kbd>{skips ? 'N' : 'E'}</kbd>
        </button>
        <button type="button" class="button primary" onClick={plan}>
          Plan the week
        </button>
      </div>
    </Overlay>
  );
}

function TrayButton({ onClick }: { onClick(): void }) {
  const { game, gangId } = useCampaign();
  const waiting = waitingOn(game, gangId);
  if (!countOf(waiting)) return null;
  const [[word, items]] = Object.entries({
    fight: waiting.fights,
    choice: waiting.choices,
    attack: waiting.attacks,
    captive: waiting.captives,
  }).filter(([, each]) => each.length);
  const others = countOf(waiting) - items.length;
  return (
    <button type="button" class="button tray-button" data-waiting={word} onClick={onClick}>
      <Icon name={word === 'fight' ? 'melee' : 'alarm'} />
      <span>
        <small>Waiting</small> {counted(items.length, word)}
        {others > 0 && ` +${others}`}
      </span>
    </button>
  );
}

export function DayControls() {
  const { seat, game, campaign, gangId } = useCampaign();
  const [query, setQuery] = useState<Query | null>(null);
  /** Each lapse is queried once a week. */
  const waived = useRef(new Set<string>());
  const isPassing = useRef(false);
  const keyOf = ({ kind }: Lapse) => `${gangId} ${weekOf(campaign)} ${kind}`;

  function openTray() {
    newsSince.value = campaign;
  }
  async function go(skips: boolean) {
    isPassing.current = true;
    playSound('dice');
    await withNews(seat, () => (skips ? seat.skip() : seat.send({ type: 'endDay' }))).finally(() => {
      isPassing.current = false;
    });
  }
  function pass(skips: boolean) {
    if (isPassing.current || seat.busy.value) return;
    if (whyNotEndDay(game)) return openTray();
    const lapse = lapseOf(seat.game.value, gangId, skips);
    if (!lapse || waived.current.has(keyOf(lapse))) return go(skips);
    newsSince.value = null;
    setQuery({ ...lapse, skips });
  }
  function waive(lapse: Query) {
    waived.current.add(keyOf(lapse));
    if (lapse.kind === 'idle') waived.current.add(keyOf({ ...lapse, kind: 'income' }));
    setQuery(null);
    go(lapse.skips);
  }
  function retry({ skips }: Query) {
    setQuery(null);
    pass(skips);
  }
  const whyNotUndo = seat.whyNotUndo.value;
  const undo = () => (whyNotUndo ? tell(whyNotUndo) : seat.undo());
  useKeys({ e: () => pass(false), n: () => pass(true), z: undo });

  const busy = seat.busy.value ?? undefined;
  return (
    <div class="day-controls">
      <TrayButton onClick={openTray} />
      <ReasonButton class="dock-key" label="Undo" reason={whyNotUndo} onClick={undo}>
        <kbd>Z</kbd>
        <Icon name="undo" /> Undo
      </ReasonButton>
      <ReasonButton
        class="dock-key"
        label="Skip to next event"
        reason={busy}
        hint="Ends days until something happens, or a new week begins."
        onClick={() => pass(true)}
      >
        <kbd>N</kbd>
        <Icon name="skip" /> Skip
      </ReasonButton>
      <ReasonButton
        class={`button end-day ${whyNotEndDay(game) ? '' : 'primary'}`}
        label="End day"
        reason={busy}
        hint={whyNotEndDay(game)}
        onClick={() => pass(false)}
      >
        <Icon name="end" /> End day <kbd>E</kbd>
      </ReasonButton>
      {query && (
        <LapseDialog
          query={query}
          onGo={() => waive(query)}
          onMended={() => retry(query)}
          onClose={() => setQuery(null)}
        />
      )}
      {newsSince.value && <NewsDialog before={newsSince.value} onPass={pass} />}
    </div>
  );
}
