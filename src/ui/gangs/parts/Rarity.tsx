import type { Ware } from '../model/holdings';

const SOURCES = { rare: 'Rare', workshop: 'Workshop', npc: 'NPC' };

/** Marks whatever is not on the common list. */
export const Rarity = ({ of: { availability } }: { of: Pick<Ware, 'availability'> }) =>
  availability === 'common' ? null : <small class={`rarity ${availability}`}>{SOURCES[availability]}</small>;
