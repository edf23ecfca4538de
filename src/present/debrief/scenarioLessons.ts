// Advice for a team that lost on the scenario's terms, and not by being driven off.
import { roleOf } from '../../battle/scenario/goals';
import type { World } from '../../battle/world';
import type { Goal } from '../../content/scenario';
import { listed } from '../../content/words';
import { progressTold } from '../report/goals';
import type { Result } from '../result';

const PURSUING: Record<Goal['kind'], string> = {
  loot: 'Send your quickest for the loot at once, and cover them: the way home is slower with a load.',
  wreck: 'Go straight for the machines with your strongest, or with a grenade.',
  seize: 'Go into the base together, since you must outnumber its defenders as a round ends.',
  rescue: 'Reach the cage unspotted, and keep your guns between the prisoner and the jailers.',
  strike: 'Do the damage on your way through, and run for the far side with rounds to spare.',
  race: 'Drive flat out every round, leave the shooting to passengers, and keep out of ramming range.',
};
const THWARTING: Record<Goal['kind'], [because: string, text: string]> = {
  loot: ['The enemy got the loot home.', 'Shoot whoever carries it: loot falls with its bearer.'],
  wreck: ['The enemy wrecked the machines.', 'Keep a fighter on watch where it can see them.'],
  seize: ['The enemy took your base.', 'End every round with at least as many standing in it as they have.'],
  rescue: ['The prisoner got away.', 'Keep a fighter on watch where it can see the cage.'],
  strike: ['The enemy did their damage and left.', 'Stand between them and the far side, and tie them up in melee.'],
  race: ['The enemy finished first.', PURSUING.race],
};

export function scenarioLesson(world: World, team: number, { goal, reason }: Result) {
  const [own] = roleOf(world, team)?.goals ?? [];
  if (own) return { because: `You ended with ${listed(progressTold(world, team))}.`, text: PURSUING[own.kind] };
  if (goal && reason === 'goal') return { because: THWARTING[goal][0], text: THWARTING[goal][1] };
  if (reason === 'outlasted')
    return {
      because: `The enemy were still there when round ${world.terms.roundLimit} ended.`,
      text: 'Time is against you, so close in early, and hunt down whatever hangs back.',
    };
}
