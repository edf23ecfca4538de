import type { Weapon } from '../../content/items';

/** The tag on each weapon of a fighter who has only one arm. */
export const HELD_ALONE = 'held-alone';

/** Of the two places in a grip. */
export const handsFilledBy = ({ hands, tags }: Weapon) => (tags.includes(HELD_ALONE) ? 2 : hands);
