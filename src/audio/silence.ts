// Stands in for `sounds` in a replay that is saved as a web page.
import type * as sounds from './sounds';

export const playSound: typeof sounds.playSound = () => {};
export const setMix: typeof sounds.setMix = () => {};
