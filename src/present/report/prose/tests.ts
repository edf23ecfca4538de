// Rolls that are a beat by themselves.
import { nameOf } from '../../../battle/queries/fighters';
import type { Purpose } from '../../../rules/roll';
import type { BeatOf } from '../beats';
import { aftermathOf, fateOf } from './harm';
import type { Clause, Teller, Voice } from './telling';

type Test = (beat: BeatOf<'rolled'>, voice: Voice) => Omit<Clause, 'subject'> | undefined;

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
    const fate = fateOf(beat, fighter, voice);
    if (passed(beat))
      return cause === 'Leap' ? undefined : { text: fate || `keeps ${cause.toLowerCase()} in check`, open: true };
    return {
      text: Object.hasOwn(FAILURES, cause) ? FAILURES[cause] : `gives way to ${cause.toLowerCase()}`,
      open: true,
    };
  },
};

export const tellTest: Teller<'rolled'> = (beat, { voice }) => {
  const { fighter: subject, purpose, verdict } = beat.opening;
  const clause = verdict === 'reroll' ? undefined : TESTS[purpose]?.(beat, voice);
  return clause ? [{ subject, ...clause }, ...aftermathOf(beat, voice, [subject])] : aftermathOf(beat, voice);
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
