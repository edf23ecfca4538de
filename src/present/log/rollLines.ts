import { FINDS_ON } from '../../battle/deeds/objectives';
import type { EventOf } from '../../battle/events';
import type { DiceQuestion } from '../../battle/questions';
import { counted, signed } from '../../content/words';
import type { Modifier, Purpose, Threshold, Verdict } from '../../rules/roll';
import { isCertain } from '../../rules/roll';
import { needText } from '../wording';
import { CAUSES } from './causes';
import type { LogLine, Outcome, Tone } from './logLine';

export type Rolled = EventOf<'rolled'>;

interface Telling {
  /** What follows the roller's name. */
  words: string | ((roll: Rolled) => string);
  outcomes?: Partial<Record<Verdict, [text: string | ((total: number) => string), tone: Tone]>>;
}

const total: Telling['outcomes'] = { total: [String, 'plain'] };
const test = (pass: string, fail: string): Telling['outcomes'] => ({ pass: [pass, 'safe'], fail: [fail, 'harm'] });
const needing =
  (what: string) =>
  ({ threshold }: Rolled) =>
    `${what} ${threshold ? (isCertain(threshold) ? threshold.basis.label : needText(threshold)) : ''}`;

/** For a roll that a named rule gives. */
const ruled = (name: (roll: Rolled) => string | undefined) => (roll: Rolled) =>
  `${name(roll)}${roll.faces.length && roll.threshold ? `, ${needText(roll.threshold)}` : ''}`;
export const isLeap = ({ purpose, threshold }: Rolled) =>
  purpose === 'avoid' && /^Initiative/.test(threshold?.basis.label ?? '');
/** The rule that gives a roll. Anyone may jump clear of a ram. */
export const ruleOf = (roll: Rolled) => (isLeap(roll) ? 'Jumps clear' : roll.threshold?.basis.label);
const byBasis = ruled((roll) => (isLeap(roll) ? 'tries to jump clear' : `uses ${ruleOf(roll)}`));
const byCause = (verb: string) => ruled(({ cause }) => `${verb} ${cause}`);

/** Trials that have words of their own, by cause. */
const TRIALS = new Map<string | undefined, { words: string; outcomes: Telling['outcomes'] }>([
  [CAUSES.fumesTest, { words: 'breathes the fumes', outcomes: test('Unharmed', 'Chokes') }],
  [CAUSES.standOff, { words: 'tries to keep still', outcomes: test('Steady', 'Cracks') }],
  [CAUSES.plague, { words: 'hopes that the bite was clean', outcomes: test('Clean', 'Infected') }],
  ['Enveloped', { words: 'tears at the ripperjack', outcomes: test('Free', 'Held') }],
  ['Flames', { words: 'crosses the flames', outcomes: test('Unharmed', 'Burnt') }],
  ['Riderless', { words: 'has no rider', outcomes: test('Stays', 'Bolts') }],
  ['Screamers', { words: 'steps among the screamers', outcomes: test('Quiet', 'Screamer!') }],
  ['Shell shock', { words: 'faces a flashback', outcomes: test('Steady', 'Lashes out') }],
  ['Unbound', { words: 'reins in the warp', outcomes: test('Holds', 'Backlash') }],
  ['Sneak Up', { words: 'sneaks up', outcomes: test('Unheard', 'Heard') }],
]);
export const hasOwnWords = ({ purpose, cause }: Rolled) => purpose === 'trial' && TRIALS.has(cause);

const findOf = (total: number): Outcome =>
  total >= FINDS_ON
    ? { text: 'Loot', tone: 'safe' }
    : total === 1
      ? { text: 'A trap', tone: 'harm' }
      : { text: 'Nothing', tone: 'dull' };

const BATTERINGS: readonly string[] = ['Ram', CAUSES.trampling, CAUSES.explosion];

const TELLINGS: Record<Purpose, Telling> = {
  shots: { words: 'number of shots', outcomes: total },
  hits: { words: 'rolls for hits', outcomes: { total: [(hits) => counted(hits, 'hit'), 'harm'] } },
  scatter: { words: ({ cause }) => `misses: ${cause?.toLowerCase()}` },
  avoid: { words: byBasis, outcomes: test('Avoided', 'Caught') },
  ward: { words: byBasis, outcomes: test('Saved', 'Unsaved') },
  shrug: { words: byBasis, outcomes: test('Ignored', 'Felt') },
  mend: { words: byBasis, outcomes: test('Mended', 'No luck') },
  cookOff: {
    words: ({ cause }) => `carries a ${cause?.toLowerCase()}, set off on 6`,
    outcomes: test('Safe', 'Goes off'),
  },
  resist: { words: byCause('tests against'), outcomes: test('Passes', 'Fails') },
  gambit: { words: byCause('tries'), outcomes: { pass: ['Works', 'harm'], fail: ['Fails', 'dull'] } },
  rerollDice: { words: ({ total }) => `re-rolls dice of ${total} or less` },
  fear: { words: byCause('faces'), outcomes: test('Steady', 'Afraid') },
  smoke: { words: 'rolls for the smoke', outcomes: { pass: ['Lingers', 'dull'], fail: ['Clears', 'plain'] } },
  trial: {
    words: ruled(({ cause }) => TRIALS.get(cause)?.words ?? `tests: ${cause}`),
    outcomes: test('Passes', 'Fails'),
  },
  table: {
    words: ({ cause }) => (cause === CAUSES.cache ? `searches, and finds loot on ${FINDS_ON}+` : `rolls for ${cause}`),
  },
  treatment: {
    words: 'treatment roll',
    outcomes: { fleshWound: ['Gets up', 'safe'], down: ['Still Down', 'dull'], out: ['Out', 'harm'] },
  },
  test: { words: byCause('tests for'), outcomes: test('Passes', 'Fails') },
  chart: { words: ({ cause }) => `rolls for ${cause}`, outcomes: total },
  deed: { words: needing('needs'), outcomes: test('Done', 'Fails') },
  spot: { words: byCause('looks for'), outcomes: { pass: ['Spotted', 'harm'], fail: ['Unseen', 'safe'] } },
  screen: {
    words: 'is shot at, and a rider takes it on 5+',
    outcomes: { pass: ['Mount', 'plain'], fail: ['Rider', 'plain'] },
  },
  wreckage: { words: 'explodes on a 6', outcomes: test('Burns out', 'Explodes') },
  hazard: { words: ({ cause }) => `${cause}: the roof falls on a 6`, outcomes: test('Holds', 'Falls') },
  initiative: { words: 'initiative', outcomes: total },
  tieBreak: { words: 'breaks a tie' },
  hit: {
    words: needing('to hit'),
    outcomes: {
      hit: ['Hit', 'harm'],
      miss: ['Miss', 'dull'],
      secondDie: ['Roll on', 'plain'],
    },
  },
  woundRolls: { words: ({ cause = '' }) => (BATTERINGS.includes(cause) ? 'rolls for hits' : 'number of wound rolls') },
  wound: {
    words: (roll) =>
      roll.faces.length ? needing(roll.suffered ? 'is wounded on' : 'to wound')(roll) : 'needs no wound roll',
    outcomes: { pass: ['Wound', 'harm'], fail: ['No wound', 'dull'] },
  },
  save: {
    words: (roll) => (roll.faces.length ? needing('save')(roll) : 'has no save'),
    outcomes: test('Saved', 'Unsaved'),
  },
  damage: { words: 'damage', outcomes: total },
  injury: {
    words: ({ faces, threshold, cause }) =>
      faces.length || cause
        ? `injury roll${cause ? `, with ${cause}` : threshold && threshold.need < 5 ? `, out on ${needText(threshold)}` : ''}`
        : threshold
          ? `gets no injury roll (${threshold.basis.label.toLowerCase()})`
          : 'is hurt',
    outcomes: {
      woundLost: ['−1 wound', 'harm'],
      fleshWound: ['Flesh wound', 'harm'],
      down: ['Down', 'harm'],
      out: ['Out', 'harm'],
    },
  },
  ammo: {
    words: (roll) => (roll.faces.length ? needing('ammo roll')(roll) : 'fires the last of the supply'),
    outcomes: test('Loaded', 'Empty'),
  },
  attackDice: { words: 'attack dice' },
  parry: { words: ({ total }) => `parries the ${total}` },
  fumble: { words: 'fumbles', outcomes: { total: [(points) => `Foe ${signed(points)}`, 'harm'] } },
  score: { words: 'scores', outcomes: total },
  clash: {
    words: ({ verdict, cause, parts: [own, rival, quicker] = [] }) =>
      [`${verdict === 'tie' ? 'draws' : 'wins'} ${own.value} to ${-rival.value}`, cause, quicker && 'on Initiative']
        .filter(Boolean)
        .join(', '),
    outcomes: { win: [(hits) => counted(hits, 'hit'), 'harm'], tie: ['No hits', 'dull'] },
  },
  finish: { words: 'finishes the loser', outcomes: { out: ['Out', 'harm'] } },
  footing: { words: needing('footing,'), outcomes: test('Holds on', 'Falls') },
  pit: { words: 'is lost in the pit', outcomes: { out: ['Out', 'harm'] } },
  recovery: {
    words: 'recovery roll',
    outcomes: { fleshWound: ['Flesh wound', 'safe'], fled: ['Flees', 'harm'], out: ['Out', 'harm'] },
  },
  disengage: { words: needing('disengage,'), outcomes: test('Free', 'Caught') },
  withdraw: { words: needing('withdraw,'), outcomes: test('Away', 'Stays') },
  nerve: {
    words: needing('nerve,'),
    outcomes: { pass: ['Steady', 'safe'], broken: ['Broken', 'harm'], fled: ['Flees', 'harm'] },
  },
  bottle: { words: needing('bottle test,'), outcomes: test('Holds', 'Bottles') },
};

const LUCKLESS: readonly Verdict[] = ['miss', 'reroll', 'fail', 'broken', 'fled', 'down', 'out'];

export const isLucky = ({ verdict }: Rolled) => !LUCKLESS.includes(verdict);

export function outcomeOf({ purpose, verdict, cause, total = 0, reading }: Rolled): Outcome | undefined {
  if (reading) return reading;
  if (verdict === 'reroll') return { text: 'Re-roll', tone: 'plain' };
  if (purpose === 'table' && cause === CAUSES.cache) return findOf(total);
  if (purpose === 'table' && cause === CAUSES.plague) return { text: String(total), tone: 'plain' };
  const { outcomes } = (purpose === 'trial' && TRIALS.get(cause)) || TELLINGS[purpose];
  const [text, tone] = outcomes?.[verdict] ?? [];
  return text && tone ? { text: typeof text === 'string' ? text : text(total), tone } : undefined;
}

const named = (parts: readonly Modifier[]) => parts.map(({ label, value }) => `${label} ${signed(value)}`);

function reasonsFor({ basis, modifiers, under, reroll }: Threshold) {
  return [
    modifiers.length ? `${basis.label} (${basis.value}${under ? '' : '+'})` : basis.label,
    ...named(modifiers),
    ...(reroll ? [`${reroll} re-rolls`] : []),
  ];
}

function detailOf({ purpose, threshold, parts = [], cause }: Rolled) {
  if (['clash', 'hazard', 'wreckage', 'screen'].includes(purpose) || cause === CAUSES.cache) return;
  if (purpose === 'injury')
    return (
      threshold && `${threshold.basis.label}: ${threshold.need > 1 ? `out on ${needText(threshold)}` : 'out at once'}`
    );
  return [
    ...new Set([
      ...(cause && purpose !== 'spot' && cause !== CAUSES.plague ? [cause] : []),
      ...(threshold ? reasonsFor(threshold) : named(parts)),
    ]),
  ].join(', ');
}

/** These are otherwise told by their results. */
const BEFOREHAND: Partial<Record<Purpose, string>> = {
  scatter: 'misses: where it goes',
  rerollDice: 're-rolls dice',
  parry: 'parries',
};

/** What follows the roller's name while a roll waits for its dice. */
export function wordsAsking({ kind: _, dice, ...roll }: DiceQuestion) {
  const { words } = TELLINGS[roll.purpose];
  const unrolled = { ...roll, type: 'rolled', faces: Array(dice).fill(1), source: 'typed', verdict: 'total' } as const;
  return BEFOREHAND[roll.purpose] ?? (typeof words === 'string' ? words : words(unrolled));
}

/** In a fight the hits alternate between weapons, so each wound roll names its own. */
export function rollLine(roll: Rolled, inMelee: boolean): LogLine {
  const { fighter, purpose, faces, sides } = roll;
  const words = roll.words ? ruled(() => roll.words) : TELLINGS[purpose].words;
  return {
    kind: 'roll',
    words: [
      ...(purpose === 'hazard' ? [] : [{ fighter }]),
      `${purpose === 'hazard' ? '' : ' '}${typeof words === 'string' ? words : words(roll)}`,
      ...(inMelee && purpose === 'wound' ? [`, ${roll.cause?.toLowerCase()}`] : []),
    ],
    dice: faces.map((face) => ({ face, sides })),
    lucky: isLucky(roll),
    outcome: outcomeOf(roll),
    detail: detailOf(roll),
    override: roll.source === 'typed',
  };
}
