// How words become search terms, alike for the text, the query and the highlights.

export const WORD = /[\p{L}\p{N}]+/gu;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/** Just enough that "charges", "charged" and "charging" are one term. */
export const stem = (word: string) =>
  word
    .toLowerCase()
    // The short form of "line of sight" must not meet the stem of "lose".
    .replace(/^los$/, 'sightline')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(?:ing|ed|e)$/, '')
    .replace(/(?<=..)([bdgmnpt])\1$/, '$1');

/** By a word of the rules: what players may call it. */
const SYNONYMS = {
  watch: 'overwatch reaction ambush',
  overwatch: 'watch reaction',
  bottle: 'morale nerve rout',
  nerve: 'morale bottle panic courage',
  broken: 'morale panic pinned',
  melee: 'combat assault brawl cc',
  sight: 'los visibility vision',
  shooting: 'ranged firing',
  ammo: 'ammunition jam reload',
  ammunition: 'ammo jam reload',
  armour: 'armor',
  wounds: 'health hp',
  injury: 'death die kill ooa',
  recovery: 'heal revive',
  run: 'sprint dash',
  activation: 'turn',
  cover: 'flank',
  threat: 'danger skull',
  ladder: 'climb stairs',
  storey: 'floor level height elevation',
  above: 'high height',
  cell: 'tile square',
  characteristic: 'stat attribute',
  quality: 'trait',
  qualities: 'trait',
  victory: 'win objective',
  retreat: 'surrender concede resign',
  disengaging: 'escape',
  controls: 'keys hotkeys shortcuts',
  headshot: 'critical',
  pan: 'camera scroll',
  zoom: 'camera',
  view: 'camera rotate',
};
const BY_STEM = new Map(Object.entries(SYNONYMS).map(([word, others]) => [stem(word), wordsOf(others)]));

export const synonymsIn = (text: string) => wordsOf(text).flatMap((word) => BY_STEM.get(stem(word)) ?? []);

export const isAmong = (word: string, terms: ReadonlySet<string>) =>
  [word, ...synonymsIn(word)].some((form) => terms.has(stem(form)));
