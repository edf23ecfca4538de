import './publish.css';
import { useMemo, useState } from 'preact/hooks';
import { audiencesOf } from '../../present/replay/audiences';
import { roundBounds, roundToReport, spanOf } from '../../present/report/rounds';
import { type BattleRecord, eventsOf, isOver } from '../../replay/record';
import type { Stage } from '../../scenes/Stage';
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
  const { end } = useMemo(() => spanOf(record, round), [round]);
  const [audience, setAudience] = useState(audiences[0].value);
  return (
    <Overlay class="publish" title="Publish" onClose={onClose}>
      <div class="options scope">
        <label>
          <small>Report on</small>
          <select
            value={round ?? 0}
            onChange={({ currentTarget }) => setRound(Number(currentTarget.value) || undefined)}
          >
            <option value={0}>The whole battle</option>
            {bounds.slice(1).map((_, place) => (
              <option key={place} value={place + 1}>
                Round {place + 1}
              </option>
            ))}
          </select>
        </label>
        <label>
          <small>For</small>
          <select
            value={audiences.findIndex(({ value }) => value === audience)}
            onChange={({ currentTarget }) => setAudience(audiences[Number(currentTarget.value)].value)}
          >
            {audiences.map(({ value, name }, place) => (
              <option key={value} value={place}>
                {name}
              </option>
            ))}
          </select>
        </label>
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
