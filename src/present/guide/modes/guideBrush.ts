// What the GM is shown while pointing at the cell for a ruling.
import { whoDecides } from '../../../battle/battle';
import { whyNotRule } from '../../../battle/gm/rulers';
import type { Ruling } from '../../../battle/gm/ruling';
import type { Table } from '../../../battle/world';
import type { Cell } from '../../../board/terrain';
import { describeCell } from '../cellReport';
import { type Guidance, type Hover, NO_OVERLAY } from '../guidance';

/** A ruling that waits for its cell. */
export interface Brush {
  /** Such as "Move Vex". */
  name: string;
  /** It stays in hand after a click. */
  lasting?: boolean;
  at(cell: Cell): Ruling;
}

export function guideBrush(table: Table, brush: Brush, { cell }: Hover): Guidance {
  const overlay = { ...NO_OVERLAY, actor: whoDecides(table.world, null) };
  if (cell === undefined) return { overlay, badges: [] };
  const ruling = brush.at(cell);
  const refusal = whyNotRule(table, ruling);
  return {
    overlay: { ...overlay, cursor: { cell, kind: refusal ? 'refused' : 'walk' } },
    badges: [],
    panel: { kind: 'cell', ...describeCell(table, cell), headline: brush.name, refusal, hazards: [] },
    click: refusal ? { refusal } : { ruling },
  };
}
