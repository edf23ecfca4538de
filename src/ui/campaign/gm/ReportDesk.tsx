import { useMemo, useState } from 'preact/hooks';
import { weekOf } from '../../../campaign/state/campaign';
import type { Reader } from '../../../present/campaign/reader';
import { isRecent, weekPreview, weekReportText, weekToReport } from '../../../present/campaign/weekReport';
import { PostPane } from '../../publish/PostPane';
import { settings } from '../../settings';
import { useCampaign } from '../context';
import { Row, Select } from './controls';

export function ReportDesk() {
  const { game, campaign, gangId } = useCampaign();
  const { markup, reportDice: dice } = settings.value;
  const [asked, setAsked] = useState<{ week?: number; audience?: string }>({});
  const [sheets, setSheets] = useState(true);
  const now = weekOf(campaign);
  const week = Math.min(now, asked.week ?? weekToReport(campaign));
  const isGm = campaign.mode === 'gm';
  const audiences = [
    ...campaign.gangs
      .filter(({ id, survivors }) => (isGm ? survivors : id === gangId))
      .map(({ id, name }) => ({ id, name })),
    { id: 'all', name: 'Everyone: public news' },
    ...(isGm ? [{ id: 'gm', name: 'The GM: everything' }] : []),
    ...campaign.gangs
      .filter(({ survivors }) => isGm && !survivors)
      .map(({ id, name }) => ({ id, name, group: 'Rivals' })),
  ];
  const audience = audiences.find(({ id }) => id === asked.audience)?.id ?? gangId;
  const { post, text } = useMemo(() => {
    const reader: Reader = audience === 'all' || audience === 'gm' ? audience : { gang: audience };
    const scope = { week, reader, dice, sheets };
    return { post: weekPreview(game, scope), text: weekReportText(game, scope, markup) };
  }, [game, week, audience, dice, sheets, markup]);
  const weeks = Array.from({ length: now }, (_, back) => ({
    id: String(now - back),
    name: `Week ${now - back}${back ? '' : ', so far'}`,
  }));
  const notes: Record<string, string> = {
    all: 'Only what the whole sector has heard.',
    gm: 'Every secret of every gang. Keep it to yourself.',
  };
  return (
    <div class="panel gm-report">
      <Row>
        <Select
          label="For"
          options={audiences}
          value={audience}
          onChange={(id) => setAsked({ ...asked, audience: id })}
        />
        <Select
          label="Week"
          options={weeks}
          value={String(week)}
          onChange={(id) => setAsked({ ...asked, week: Number(id) })}
        />
        <p class={audience === 'gm' ? 'bad' : 'note'}>
          {notes[audience] ?? 'Only what this gang knows.'}{' '}
          {!isRecent(campaign, week) && 'An earlier week has its news and money, without today’s fighters.'}
        </p>
      </Row>
      <div class="publishing">
        <PostPane post={post} text={text} subject={`${week} ${audience}`}>
          {audience !== 'all' && isRecent(campaign, week) && (
            <label>
              <input type="checkbox" checked={sheets} onChange={() => setSheets(!sheets)} /> Sheets
            </label>
          )}
        </PostPane>
      </div>
    </div>
  );
}
