// What a replay's timeline points out.
import { type BattleEvent, isOverride } from '../../battle/events';
import { nameOf } from '../../battle/queries/fighters';
import type { World } from '../../battle/world';
import { logLineOf } from '../log/eventLines';
import { spokenLine } from '../spoken';

export interface Mark {
  kind: 'round' | 'down' | 'casualty' | 'override' | 'note';
  moment: number;
  text: string;
  /** Whose fighter it befell. */
  side?: number;
}

function kindOf(event: BattleEvent): Mark['kind'] | undefined {
  if (event.type === 'left' && (event.how === 'out' || event.how === 'fled')) return 'casualty';
  if (event.type === 'narrated') return 'note';
  if (isOverride(event)) return 'override';
}

export function markOf(event: BattleEvent, before: World): Omit<Mark, 'moment'> | undefined {
  if (event.type === 'roundBegan') return { kind: 'round', text: String(event.round) };
  if (event.type === 'bodyChanged' && event.body.state === 'down' && before.body[event.fighter].state === 'standing')
    return { kind: 'down', text: `${nameOf(before, event.fighter)} goes Down.`, side: before.side[event.fighter] };
  const kind = kindOf(event);
  const line = kind && logLineOf(event, before);
  const side = event.type === 'left' ? before.side[event.fighter] : undefined;
  return line && { kind, text: spokenLine(before, line), side };
}
