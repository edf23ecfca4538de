import './publish.css';
import { useMemo, useState } from 'preact/hooks';
import { audiencesOf } from '../../present/replay/audiences';
import { roundBounds, roundToReport, spanOf } from '../../present/report/rounds';
import { type BattleRecord, eventsOf, isOver } from '../../replay/record';
import type { Stage } from '../../scenes/Stage';
import { Dropdown } from '../common/controls/Dropdown';
import { Overlay } from '../common/Overlay';
import { PicturePane } from './PicturePane';
import { ReportPane } from './ReportPane';

interface PublishDialogProps {
  /** The whole record, which is filtered here. */
  record: BattleRecord;
  moment: number;
  /** Only its viewpoint is read. */
  stage: Stage;
  onClose(): void;
}

export function PublishDialog({ stage, onClose, ...opened }: PublishDialogProps) {
  // The post must not change under the GM while a battle or a replay runs on.
  const [{ record, moment }] = useState(opened);
  const bounds = useMemo(() => roundBounds(eventsOf(record.entries)), []);
  // A replay opens before anything has happened, and then it is the whole battle that is wanted.
  const begun = moment > record.entries[0].events.length;
  const audiences = audiencesOf(record);
  const [round, setRound] = useState(
    begun || !isOver(record) ? roundToReport(record, begun ? moment : undefined) : undefined,
  );
  const spans = bounds.map((_, place) =>
    place ? { value: place, name: `Round ${place}` } : { value: undefined, name: 'The whole battle' },
  );
  const { end } = useMemo(() => spanOf(record, round), [round]);
  const [audience, setAudience] = useState(audiences[0].value);
  return (
    <Overlay class="publish" title="Publish" onClose={onClose}>
      <div class="options scope">
        <Dropdown label="Report on" options={spans} value={round || undefined} onChange={setRound} />
        <Dropdown label="For" options={audiences} value={audience} onChange={setAudience} />
        <p class={audience === 'gm' ? 'bad' : 'note'}>
          {audience === 'gm' && 'Includes every secret. Do not post it where players can read it.'}
          {audience === 'all' && 'Secret narration, rolls and notes are left out, and so is anyone unspotted.'}
          {typeof audience === 'number' && 'Only what this side has seen, and what was meant for it.'}
        </p>
      </div>
      <ReportPane record={record} round={round} audience={audience} />
      <PicturePane
        record={record}
        end={end}
        onScreen={Math.max(moment, record.entries[0].events.length)}
        audience={audience}
        quarter={stage.view.quarter}
      />
    </Overlay>
  );
}
