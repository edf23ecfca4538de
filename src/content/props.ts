/** What a scenario puts on the board. */
export const PROP_KINDS = ['loot', 'cache', 'site', 'cage', 'checkpoint'] as const;
export type PropKind = (typeof PROP_KINDS)[number];
