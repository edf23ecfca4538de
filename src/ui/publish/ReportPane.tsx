import { useMemo } from 'preact/hooks';
import type { Audience } from '../../battle/audience';
import { marked } from '../../present/report/markup';
import { reportOf } from '../../present/report/report';
import type { BattleRecord } from '../../replay/record';
import { settings } from '../settings';
import { PostPane } from './PostPane';

interface ReportPaneProps {
  record: BattleRecord;
  round: number | undefined;
  audience: Audience;
}

export function ReportPane({ record, round, audience }: ReportPaneProps) {
  const { markup, reportDice: dice } = settings.value;
  const post = useMemo(() => reportOf(record, { round, audience, dice }), [record, round, audience, dice]);
  const text = useMemo(() => marked(post, markup), [post, markup]);
  return <PostPane post={post} text={text} subject={`${round} ${audience}`} />;
}
