// What Dexterity, Intelligence, Cool and Fellowship do in a battle. Will Power is the psykers' concern.
import type { TestDraft } from '../../../rules/attack/drafts';
import type { Modifier } from '../../../rules/roll';
import type { Trait } from '../../../traits/trait';
import { edgeOf, SCORE_NAMES, type Score } from './scores';

const NIMBLE = ['footing', 'leap', 'catfall', 'disengage', 'withdraw', 'ram', 'bile', 'envelop'];

export const isNimble = ({ stat, against }: TestDraft) => stat === 'i' && NIMBLE.includes(against);
export const isLock = ({ stat, against }: TestDraft) => stat === 'i' && against === 'objective';

/** Leaves out a modifier of nothing, which would only clutter the working. */
export function adjust(modifiers: Modifier[], modifier: Modifier) {
  if (modifier.value) modifiers.push(modifier);
}

function scoreBehind(test: TestDraft): Score | undefined {
  if (isNimble(test) || test.against === 'sneaking') return 'dex';
  if (isLock(test) || test.against === 'spotting') return 'int';
  if (test.against === 'nerve') return 'cl';
  if (test.against === 'bottle') return 'fel';
}

export const CHARACTERISTICS: Trait = {
  name: 'Further characteristics',
  summary:
    'Fear is tested on Cool by anyone who has it. Each point above or below 7 is +1 or −1: of Dexterity to leap, dodge, keep a footing or break away, of Intelligence to spot or open a lock, of Cool to nerve tests, and of Fellowship to bottle tests.',
  inForce: true,
  test(test, { kit }) {
    if (test.against === 'fear' && kit.scores?.cl) test.basis = { label: SCORE_NAMES.cl, value: kit.scores.cl };
    const score = scoreBehind(test);
    if (score) adjust(test.modifiers, edgeOf(kit, score));
  },
};
