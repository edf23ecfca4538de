// Effects that arrange other effects.

import type { Stats } from '../../content/gang';
import { STAT_NAMES } from '../../content/words';
import { z } from '../../content/zod';
import { offer } from '../choices';
import { gangersIn } from '../fights/fights';
import { tell, worded } from '../journal';
import { fighterOf, mightOf, statOf } from '../members/queries';
import { GUIDE } from '../members/recruits';
import { effectsSchema, type Scope } from '../state/effect';
import { TONES } from '../state/history';
import { type Member, STAT_KEY } from '../state/member';
import { optionSchema } from '../state/waiting';
import { type Game, oneAmong, rollFor, type Step } from '../step';
import { rollOn } from '../tables/rolling';
import { amount, effect, run, toMember } from './run';

/** Leadership is tested on 2D6. Anything else is tested on a D6, and a 6 always fails. */
export const needFor = (game: Game, member: Member, stat: keyof Stats, modifier = 0) =>
  Math.min(stat === 'ld' ? 12 : 5, statOf(game, member, stat) + modifier);

/** Gives the pips that it is failed by, so 0 is a pass. */
export function takeTest(step: Step, scope: Scope, member: Member, stat: keyof Stats, modifier = 0) {
  const die = stat === 'ld' ? '2D6' : 'D6';
  const need = needFor(step, member, stat, modifier);
  const total = rollFor(step, die);
  const roll = { label: `${STAT_NAMES[stat]}: ${need} or less`, die, total };
  tell(step, scope, `${member.sheet.name} ${total <= need ? 'passes' : 'fails'}.`, { roll });
  return Math.max(0, total - need);
}

export const FLOW_EFFECTS = {
  note: effect(
    { text: z.string(), tone: z.enum(TONES).optional(), ruling: z.boolean().optional() },
    (step, scope, given) =>
      tell(step, scope, worded(step, scope, given.text), { tone: given.tone, ruling: given.ruling }),
  ),

  choose: effect({ prompt: z.string(), options: z.array(optionSchema).min(2) }, (step, scope, given) => {
    const prompt = worded(step, scope, given.prompt);
    // A disaster may roll the same trouble over one find twice.
    const isAsked = step.campaign.choices.some(
      (choice) => choice.prompt === prompt && choice.scope.territory === scope.territory,
    );
    if (!scope.territory || !isAsked) offer(step, scope, prompt, given.options);
  }),

  test: toMember(
    { stat: STAT_KEY, modifier: z.int().default(0), pass: effectsSchema, fail: effectsSchema },
    (step, scope, member, { stat, modifier, pass, fail }) =>
      run(step, scope, takeTest(step, scope, member, stat, modifier) ? fail : pass),
  ),

  repeat: effect({ times: amount, effects: effectsSchema }, (step, scope, { times, effects }) => {
    for (let left = rollFor(step, times); left > 0; left--) run(step, scope, effects);
  }),

  /** For every ganger in the party. */
  each: effect({ effects: effectsSchema }, (step, scope, { effects }) => {
    for (const { id } of gangersIn(step, scope)) run(step, { ...scope, member: id }, effects);
  }),

  /** For one ganger in the party, by lot. */
  one: effect({ effects: effectsSchema }, (step, scope, { effects }) => {
    const gangers = gangersIn(step, scope);
    if (gangers.length) run(step, { ...scope, member: oneAmong(step, gangers).id }, effects);
  }),

  /** For one ganger of the gang's choosing, who then acts alone. */
  champion: effect({ prompt: z.string(), effects: effectsSchema }, (step, scope, { prompt, effects }) => {
    const options = gangersIn(step, scope).map((member) => {
      const { stats, weapons } = fighterOf(step, member);
      return {
        label: member.sheet.name,
        hint: `BS ${stats.bs}, Initiative ${stats.i}, Wounds ${stats.w}. ${weapons[0]?.name ?? 'Unarmed'}.`,
        appeal: mightOf(step, [member]),
        effects: [{ do: 'alone', member: member.id, effects }],
      };
    });
    offer(step, scope, prompt, options);
  }),

  alone: effect({ member: z.string(), effects: effectsSchema }, (step, scope, { member, effects }) =>
    run(step, { ...scope, member, party: [member] }, effects),
  ),

  forFoe: effect({ effects: effectsSchema }, (step, { gang, foe, fight, place }, { effects }) => {
    if (foe) run(step, { gang: foe, foe: gang, fight, place }, effects);
  }),

  /** A roll on the wastes table, which a Ratskin scout may make again. */
  encounter: effect({}, (step, scope) => {
    const isGuided = gangersIn(step, scope).some(({ sheet }) => sheet.profile === GUIDE);
    rollOn(step, scope, 'wastes', isGuided ? { second: { cause: 'Ratskin scout' } } : {});
  }),
};
