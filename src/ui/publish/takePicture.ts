import { framed } from '../../art/chart/framed';
import { lettered } from '../../art/chart/lettered';
import { paintPlan } from '../../art/chart/plan';
import { worldAfter } from '../../battle/applyEvent';
import type { Audience } from '../../battle/audience';
import { titleOf } from '../../present/replay/audiences';
import { readerOf, viewText } from '../../present/report/report';
import { momentText } from '../../present/report/rounds';
import { copyFor } from '../../replay/copyFor';
import { type BattleRecord, eventsOf } from '../../replay/record';
import type { Settings } from '../settings';

export interface Sitting {
  record: BattleRecord;
  moment: number;
  audience: Audience;
  /** The corner that an isometric picture is seen from. */
  quarter: number;
}

export interface Picture {
  png: Blob;
  caption: string;
}

/** Everything in it is drawn from the audience's copy, and nothing from the board on the screen. */
export async function takePicture(sitting: Sitting, style: Settings['picture'], stop: AbortSignal): Promise<Picture> {
  const { record, moments } = copyFor(sitting.record, sitting.audience);
  const { setup } = record;
  const events = eventsOf(record.entries).slice(0, moments[sitting.moment]);
  const world = worldAfter(setup, events);
  await Promise.all(['700 1em "Barlow Condensed"', '500 1em Barlow'].map((font) => document.fonts.load(font)));
  const isometric = async () => {
    const { shootWholeBoard } = await import('../../scenes/shootWholeBoard');
    return lettered(await shootWholeBoard(setup, world, events, sitting.quarter, stop), setup, world);
  };
  const board = style === 'plan' ? paintPlan(setup, world) : await isometric();
  const title = titleOf(record);
  const view = viewText(world, readerOf(sitting.record, sitting.audience));
  const details = [setup.level.name, momentText(sitting.record, sitting.moment, world), view].filter(Boolean);
  const png = await framed(board, setup, world, title, details.join('  ·  ')).convertToBlob();
  return { png, caption: [title, ...details.slice(1)].join(', ') };
}
