export const LONG_PRESS_MS = 450;
/** A finger that strays less than this has not moved. */
export const SLOP_PX = 10;
