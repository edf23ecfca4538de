// What verifying a replay found, in words that the page and the command line share.
import { worldAfter } from '../battle/applyEvent';
import { RULES_VERSION } from '../battle/battle';
import type { BattleEvent } from '../battle/events';
import type { World } from '../battle/world';
import { counted } from '../content/words';
import { EDITED } from '../replay/file';
import { type BattleRecord, diceIn, eventsOf } from '../replay/record';
import { audit, type Difference } from '../replay/verify';
import { RULESET } from '../ruleset/ruleset';
import { logLineOf } from './log/eventLines';
import { spokenLine } from './spoken';

export interface Verification {
  verified: boolean;
  reason: string;
  firstDifference: (Difference & { round: number; text: string }) | null;
  /** The number of the GM's rulings and typed rolls. */
  overrides: number;
}

function told(world: World, event: BattleEvent | null, exactly: boolean) {
  if (!event) return 'nothing more';
  const line = !exactly && logLineOf(event, world);
  return line ? `“${spokenLine(world, line)}”` : JSON.stringify(event);
}

function explain(record: BattleRecord, difference: Difference) {
  const { entry, event, recorded, rerolled, refusal } = difference;
  const world = worldAfter(record.setup, eventsOf(record.entries).slice(0, event));
  const alike = told(world, recorded, false) === told(world, rerolled, false);
  const place = entry ? `At command ${entry}${world.round ? `, in round ${world.round}` : ''},` : 'In the opening,';
  const text = refusal
    ? `${place} the replay does what the rules refuse: ${refusal}`
    : `${place} the replay has ${told(world, recorded, alike)} but the seed gives ${told(world, rerolled, alike)}`;
  return { ...difference, round: world.round, text };
}

/** `edited` is whether its file failed its checksum. */
export function verify(record: BattleRecord, edited = false): Verification {
  const { obstacle, difference, otherRules, sealed, overrides, scripted } = audit(RULESET, record);
  const firstDifference = difference ? explain(record, difference) : null;
  const failure = (reason: string) => ({ verified: false, reason, firstDifference, overrides });
  if (obstacle) return failure(`${obstacle} It can be watched, but not verified.`);
  if (firstDifference && otherRules && !edited)
    return failure(
      `This battle was fought under other rules (version ${record.rulesVersion}; these are ${RULES_VERSION}), so its dice cannot be rolled again here. It still plays as recorded.`,
    );
  if (firstDifference) return failure(firstDifference.text);
  if (edited) return failure(`Its dice match its seed, but ${EDITED}.`);
  if (sealed)
    return failure(
      'Every event follows from the rules, but this copy keeps a seed back, so its dice cannot be checked.',
    );
  const events = eventsOf(record.entries);
  const rolled = diceIn(events.filter((event) => event.type === 'rolled' && event.source === 'seeded'));
  const reason = [
    `Every event matches, with ${counted(rolled, 'die', 'dice')} rolled again from the seed.`,
    overrides && `The GM made ${counted(overrides, 'override')}.`,
    scripted && `${counted(scripted, 'roll')} had set dice, as in the lessons, and did not come from the seed.`,
  ];
  return { verified: true, reason: reason.filter(Boolean).join(' '), firstDifference, overrides: overrides + scripted };
}
