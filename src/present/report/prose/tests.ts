// Rolls that are a beat by themselves.
import { nameOf } from '../../../battle/queries/fighters';
import type { Purpose } from '../../../rules/roll';
import { CAUSES } from '../../log/causes';
import type { BeatOf } from '../beats';
import { aftermathOf, fateOf } from './harm';
import { testClause } from './rules';
import type { Clause, Setting, Teller, Voice } from './telling';

type Test = (beat: BeatOf<'rolled'>, voice: Voice, setting: Setting) => Omit<Clause, 'subject'> | undefined;

const passed = ({ opening }: BeatOf<'rolled'>) => opening.verdict === 'pass';

/** By cause: what a failure is called. A pass is told by the mark that it sheds. */
const FAILURES: Record<string, string> = {
  'On fire': 'cannot beat out the flames',
  Webbed: 'struggles against the web',
  Blinded: 'is still blind',
  Stupidity: 'stands in a stupor',
  Frenzy: 'flies into a frenzy',
  Leap: 'misjudges a leap',
};

/** By cause: a pass and a failure. What is left out is told by whatever follows. */
const TRIALS = new Map<string, [passes?: string, fails?: string]>([
  [CAUSES.fumesTest, []],
  [CAUSES.standOff, ['keeps still']],
  ['Enveloped', ['tears the ripperjack off', 'tears in vain']],
  ['Flames', ['dashes through the flames']],
  ['Riderless', ['waits for a rider', 'has no rider, and bolts']],
  ['Screamers', [undefined, 'treads on something']],
  ['Shell shock', [undefined, 'is seized by a flashback']],
  ['Unbound', []],
  ['Sneak Up', [undefined, 'tries to sneak up, but is heard']],
]);

/** These are told as nobody's deed. */
const HAPPENINGS: Partial<Record<Purpose, Teller<'rolled'>>> = {
  hazard(beat, { later }) {
    if (passed(beat)) return [{ text: 'The dome groans, but holds' }];
    const struck = later.filter(({ opening }) => opening.type === 'caught' && opening.cause === CAUSES.masonry);
    const hurt = struck.some(({ changes }) => changes.length);
    const spared = beat.world.unseen.length ? 'nobody in sight' : 'nobody';
    return [{ text: `The dome gives way, and masonry rains down on everyone${hurt ? '' : `, but ${spared} is hurt`}` }];
  },
  wreckage: (beat) => (passed(beat) ? [] : [{ text: 'The fuel goes up' }]),
};

const tellPlague: Teller<'rolled'> = (beat, { voice }) => {
  const { fighter: subject, purpose } = beat.opening;
  if (purpose === 'trial') return passed(beat) ? [{ subject, text: 'is lucky: the bite was clean' }] : [];
  return [{ subject, text: fateOf(beat, subject, voice) || 'throws off the plague' }];
};

const TESTS: Partial<Record<Purpose, Test>> = {
  nerve({ opening: { fighter, verdict }, world }, voice) {
    const was = world.nerve[fighter].broken;
    if (verdict === 'fled')
      return { text: voice('flees', ['has seen enough, and flees the battle', 'panics and flees the battle']) };
    if (verdict === 'broken')
      return {
        text: was ? 'is still broken' : voice('breaks', ['breaks under the strain', 'is broken by the losses']),
        open: true,
      };
    return {
      text: was ? 'rallies' : voice('steady', ['holds steady', 'keeps a cool head', 'shakes off the losses']),
      open: true,
    };
  },
  test: ({ opening }, _, setting) => testClause(opening, setting),
  chart: ({ opening }, _, setting) => testClause(opening, setting),
  recovery: (beat, voice) => ({ text: fateOf(beat, beat.opening.fighter, voice) || 'stays Down' }),
  bottle(beat, voice) {
    const gang = beat.world.sides[beat.world.side[beat.opening.fighter]].name;
    if (!passed(beat)) return { text: 'fails the bottle test' };
    return { text: `passes the bottle test, and ${gang} ${voice('holds', ['fight on', 'hold their ground'])}` };
  },
  disengage: (beat) =>
    passed(beat) ? { text: 'tears free of the melee', open: true } : { text: 'fails to tear free of the melee' },
  withdraw: (beat) => ({ text: passed(beat) ? 'slips away from the battle' : 'looks for a way out, but finds none' }),
  fear(beat) {
    const fright = beat.opening.cause;
    const breaks = beat.events.some((event) => event.type === 'nerveChanged' && event.broken);
    if (passed(beat)) return { text: `is undaunted (${fright})`, open: true };
    return { text: `${breaks ? 'breaks' : 'is cowed'} (${fright})` };
  },
  trial(beat, voice) {
    const { fighter, cause = '' } = beat.opening;
    const own = TRIALS.get(cause);
    const text = own?.[Number(!passed(beat))];
    if (own) return text ? { text, open: !text.includes(', ') } : undefined;
    const fate = fateOf(beat, fighter, voice);
    if (passed(beat))
      return cause === 'Leap' ? undefined : { text: fate || `keeps ${cause.toLowerCase()} in check`, open: true };
    return {
      text: Object.hasOwn(FAILURES, cause) ? FAILURES[cause] : `gives way to ${cause.toLowerCase()}`,
      open: true,
    };
  },
};

export const tellTest: Teller<'rolled'> = (beat, setting) => {
  const { fighter: subject, purpose, verdict, cause } = beat.opening;
  const { voice } = setting;
  if (cause === CAUSES.plague) return tellPlague(beat, setting);
  const happening = HAPPENINGS[purpose];
  if (happening) return [...happening(beat, setting), ...aftermathOf(beat, voice)];
  const clause = verdict === 'reroll' ? undefined : TESTS[purpose]?.(beat, voice, setting);
  const told = purpose === 'test' || purpose === 'chart' ? [] : [subject];
  return clause ? [{ subject, ...clause }, ...aftermathOf(beat, voice, told)] : aftermathOf(beat, voice);
};

export const tellTreatment: Teller<'treated'> = (beat, { voice }) => {
  const { fighter, target } = beat.opening;
  return [
    {
      subject: fighter,
      text: `treats ${nameOf(beat.world, target)}, who ${fateOf(beat, target, voice) || 'stays Down'}`,
    },
  ];
};
