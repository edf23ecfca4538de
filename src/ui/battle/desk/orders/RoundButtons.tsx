import { useEffect, useState } from 'preact/hooks';
import { roundToReport } from '../../../../present/report/rounds';
import { FORMAT_NAMES } from '../../../../present/wording';
import { CopyIcon } from '../../../common/controls/CopyIcon';
import { hint } from '../../../common/hint';
import { useLoaded } from '../../../common/hooks/useLoaded';
import { Icon } from '../../../common/Icon';
import { copyRound } from '../../../publish/copyRound';
import { settings } from '../../../settings';
import { useBridge, useDesk } from '../../context';

function Resolve() {
  const [{ session }, { clerk }] = [useBridge(), useDesk()];
  const { round, result } = session.world.value;
  if (session.busy.value && clerk.errand.value)
    return (
      <div class="row">
        <button type="button" class="button wide" onClick={clerk.halt}>
          Pause
        </button>
        <button type="button" class="button wide" onClick={session.skip}>
          <Icon name="skip" /> Skip to the end
        </button>
      </div>
    );
  if (result || clerk.stall.value) return null;
  return (
    <button
      type="button"
      class="button primary"
      disabled={session.news.value.question?.kind === 'dice'}
      onClick={clerk.resolve}
    >
      <Icon name="play" /> {round ? `Resolve round ${round}` : 'Deploy everyone'}
    </button>
  );
}

export function RoundButtons() {
  const [{ session, chair, dialog }, desk] = [useBridge(), useDesk()];
  const news = session.news.value;
  const { value: record } = useLoaded(() => chair.wholeRecord(), [news]);
  const round = record ? roundToReport(record) : 1;
  const [copied, setCopied] = useState(false);
  useEffect(() => setCopied(false), [news]);
  const publish = () => {
    dialog.value = 'publish';
  };
  // The dialog shows the text, to copy by hand where the clipboard is refused.
  const copy = () => record && copyRound(record, round).then(() => setCopied(true), publish);
  return (
    <footer>
      <Resolve />
      <div class="row">
        <button
          type="button"
          class={`button wide ${copied ? 'good' : ''}`}
          onClick={copy}
          {...hint(
            `Copies the public report as ${FORMAT_NAMES[settings.value.markup]}. Publish has the other formats.`,
          )}
        >
          <CopyIcon />{' '}
          <span aria-live="polite">
            {copied ? 'Copied' : 'Copy'} round {round}
          </span>
        </button>
        <button type="button" class="button wide" onClick={publish}>
          <Icon name="log" /> Publish
        </button>
        <button
          type="button"
          class="button wide"
          onClick={() => desk.rewindRound(round)}
          {...hint('Goes back to before that round’s first order, and keeps its posts. Undo brings the round back.')}
        >
          <Icon name="undo" /> Rewind round {round}
        </button>
      </div>
    </footer>
  );
}
