import type { GmModifier } from '../../content/gmModifier';
import type { EventOf } from '../events';
import type { Turn } from '../turn';

function usedIn({ purpose, threshold, parts }: EventOf<'rolled'>, { on, label }: GmModifier) {
  const named = threshold?.modifiers ?? parts ?? [];
  return (on === 'test' ? threshold?.under : purpose === on) && named.some((part) => part.label === label);
}

/** A modifier lasts for the whole of the attack that first uses it, as the odds of that attack supposed. */
export function spendModifiers({ world, events, emit }: Turn) {
  for (let fighter = 0; fighter < world.fighter.length; fighter++) {
    const { modifiers } = world.fighter[fighter];
    if (!modifiers) continue;
    const rolls = events.filter((event) => event.type === 'rolled').filter((roll) => roll.fighter === fighter);
    const left = modifiers.filter((modifier) => !rolls.some((roll) => usedIn(roll, modifier)));
    if (left.length < modifiers.length) emit({ type: 'modifiersSet', fighter, modifiers: left });
  }
}
