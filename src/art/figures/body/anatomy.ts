// Which limbs a fighter still has, and what has replaced the others.
import type { Loadout } from '../posing/loadout';

export type Repair = 'sound' | 'splinted' | 'lost' | 'bionic';

/** Each is near and then far. A figure faces right, so its right side is the near one. */
export type Anatomy = Record<'arms' | 'hands' | 'legs' | 'eyes', Repair[]>;

const SIDES = ['right', 'left'];

/** `gear` names a bionic once for each that is fitted, and each takes the first sound place from `first`. */
export function anatomyOf(traits: readonly string[], gear: readonly string[], { hands: held }: Loadout): Anatomy {
  function pairOf(part: string, injuries: Record<string, Repair>, first = 0) {
    const pair = SIDES.map(
      (side) =>
        Object.entries(injuries).find(([injury]) => traits.includes(`${side}-${part}-${injury}`))?.[1] ?? 'sound',
    );
    for (const _ of gear.filter((id) => id === `bionic-${part}`)) {
      const place = [first, 1 - first].find((side) => pair[side] === 'sound');
      if (place !== undefined) pair[place] = 'bionic';
    }
    return pair;
  }
  const arms = pairOf('arm', { destroyed: 'lost', bionic: 'bionic', smashed: 'splinted' });
  const hands = pairOf('hand', { injured: 'splinted' }, Number(arms[0] === 'lost'));
  // Poses give each kind of weapon its own hand, and figures are mirrored anyway, so a stump takes the empty side.
  if (arms.some((arm, side) => arm === 'lost' && held[side] && !held[1 - side])) {
    arms.reverse();
    hands.reverse();
  }
  return {
    arms,
    hands,
    legs: pairOf('leg', { destroyed: 'lost', smashed: 'splinted' }, 1),
    eyes: pairOf('eye', { blinded: 'lost' }),
  };
}
