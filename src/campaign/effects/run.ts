import { within } from '../../content/inputError';
import { parse } from '../../content/parse';
import { z } from '../../content/zod';
import type { EffectKind } from '../rules';
import type { Effect, Scope } from '../state/effect';
import type { Member } from '../state/member';
import { refuse, type Step } from '../step';

/** A number, or dice such as `-D3x10`. */
export const amount = z.union([z.int(), z.string()]);

export function effect<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (step: Step, scope: Scope, effect: z.output<z.ZodObject<Shape>>) => void,
): EffectKind {
  return { schema: z.strictObject({ do: z.string(), ...shape }), run };
}

/** One that happens to the scope's member, and is dropped if that has died or gone. */
export const toMember = <Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (step: Step, scope: Scope, member: Member, effect: z.output<z.ZodObject<Shape>>) => void,
) =>
  effect(shape, (step, scope, given) => {
    const member = step.campaign.members.find(({ id }) => id === scope.member);
    if (member?.fate === 'free' || member?.fate === 'captive') run(step, scope, member, given);
  });

/** An effect that waits, such as a choice or a fight, does not hold up those after it. */
export function run(step: Step, scope: Scope, effects: readonly Effect[]) {
  for (const each of effects) {
    if (!Object.hasOwn(step.rules.effects, each.do)) refuse(`There is no effect called "${each.do}".`);
    const kind = step.rules.effects[each.do];
    kind.run(step, scope, within(each.do, () => parse(kind.schema, each)) as never);
  }
}
