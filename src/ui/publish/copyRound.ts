import { marked } from '../../present/report/markup';
import { reportOf } from '../../present/report/report';
import type { BattleRecord } from '../../replay/record';
import { settings } from '../settings';

/** Copies a round's public report in the remembered markup. It rejects if the browser refuses the clipboard. */
export async function copyRound(record: BattleRecord, round: number) {
  const { markup, reportDice } = settings.value;
  await navigator.clipboard.writeText(marked(reportOf(record, { round, dice: reportDice }), markup));
}
