import type { Weapon } from '../content/items';
import type { Quality } from './qualities';

/** The figures that only an optional book gives a weapon, for a shelf or a printed card. */
export const countsOf = ({ range, clip, recharges }: Weapon): Quality[] =>
  [
    range && { name: `Range ${range}`, summary: `It reaches ${range} cells at most.` },
    clip && { name: `Magazine ${clip}`, summary: `A full magazine holds ${clip}.` },
    recharges && { name: 'Recharges', summary: 'It cannot fire in the activation after a shot.' },
  ].flatMap((count) => count || []);
