// A record carries its own figures. These limits are far above any book's or pack's, and keep every rule quick.
import { highest } from '../content/amount';
import { armsOf } from '../content/arms';
import type { Fighter } from '../content/gang';
import { InputError } from '../content/inputError';

const MOST_ARMS = 500;
const MOST = { shots: 24, sustainedFire: 36, hits: 36, damage: 200, spray: 64, clip: 1000, uses: 10_000 };
const LARGEST_TEMPLATE = 64;

export function checkKit(fighter: Fighter) {
  const refuse = (what: string, most: number) => {
    throw new InputError(`${fighter.name}: ${what} is over the limit of ${most}`);
  };
  if (fighter.weapons.flatMap(({ loads }) => [0, ...loads]).length > MOST_ARMS)
    refuse('the number of weapons and loads', MOST_ARMS);
  for (const arm of armsOf(fighter)) {
    for (const [figure, most] of Object.entries(MOST))
      if (highest(arm[figure as keyof typeof MOST] ?? 0) > most) refuse(`${arm.name}: ${figure}`, most);
    if ((arm.template?.size ?? 0) > LARGEST_TEMPLATE) refuse(`${arm.name}: template.size`, LARGEST_TEMPLATE);
  }
}
