// Every name of every item and skill, as people spell them.
import { distance } from 'fastest-levenshtein';
import type { Ammo, Armour, Gear, Skill, Weapon } from '../../../content/items';
import { type Named, nameKey } from '../../../content/names';
import type { Armoury } from '../../equip';
import { fitsOn, isAmmo } from '../../fittings';
import type { ListHeading } from '../headings';

export type Known =
  | { shelf: 'weapons'; item: Weapon }
  | { shelf: 'armour'; item: Armour }
  | { shelf: 'equipment'; item: Ammo | Gear }
  | { shelf: 'skills'; item: Skill };

/** An item, with the fittings that its name began with. */
export type Found = Known & { fittings: (Ammo | Gear)[]; plural: boolean };

const LONGEST_NAME = 80;
const LEAST_LIKENESS = 0.55;
const ADJECTIVES = { silenced: 'silencer', suppressed: 'silencer', scoped: 'scope', mc: 'mastercrafted' };
/** The stems of words that people use for things which the book calls something else. They are only ever offered. */
const LIKE = [
  [/^(?:great|twohanded|2h(?:anded)?)/, 'massive'],
  [/(?:war|sledge)?hammer$|mac$|maul$|cudgel$|^(?:crowbar|baton|wrench|(?:lead)?pip|(?:baseball)?bat)$/, 'club'],
  [/hatchet$|cleaver$|battleax$/, 'ax'],
  [/machet$|katana$|sab(?:r|er)$|cutlas$|rapier$/, 'sword'],
  [/^(?:bayonet|shiv|switchblad)$/, 'knif'],
  [/^(?:minigun|gatlinggun)$/, 'rotarycannon'],
  [/^webber$/, 'webpistol'],
  [/^gasmask$/, 'respirator'],
  [/^firstaidkit$/, 'medipack'],
] as const;

/** Words that only say what sort of thing it is: a flak vest is flak armour. */
const NOUNS = [
  ['armour', /(?:vest|jacket|coat|suit|plates?|plating|bodyarmou?r)$/],
  ['equipment', /(?:rounds|shells|bullets|ammo|ammunition)$/],
] as const;

const keysOf = ({ id, name, aliases = [] }: Named) => [name, id, ...aliases].map(nameKey);
/** The same for a singular and its plural, and for British and American spelling. */
const stem = (key: string) => key.replace('armor', 'armour').replace(/ives$/, 'ife').replace(/e?s?$/, '');

export class Lexicon {
  private readonly exact = new Map<string, Known>();
  private readonly stems = new Map<string, Known>();
  private readonly meant = new Map<string, string>();
  readonly skills: readonly Skill[];
  private readonly prefixes: [string, Ammo | Gear][] = [];

  /** `meanings` gives the item that the reader has chosen for each unknown name. */
  constructor({ weapons, armour, ammo, gear, skills }: Armoury, meanings: ReadonlyMap<string, string> = new Map()) {
    this.skills = skills;
    const shelves = { weapons, armour, equipment: [...gear, ...ammo], skills };
    for (const [shelf, items] of Object.entries(shelves))
      for (const item of items) for (const key of keysOf(item)) this.learn(key, { shelf, item } as Known);
    const aliases = [...Object.entries(ADJECTIVES), ...Array.from(this.exact.keys(), (key) => [key, key])];
    for (const [key, meant] of aliases) {
      const known = this.exact.get(meant);
      if (known?.shelf !== 'equipment' || !known.item.fits.length) continue;
      // "Extra ammo lasgun" is ammunition, and no second gun.
      if (known.item.id !== 'extra-ammo') this.prefixes.push([key, known.item]);
      this.learn(key, known);
    }
    for (const [typed, meant] of meanings) this.meant.set(nameKey(typed), nameKey(meant));
  }

  private learn(key: string, known: Known) {
    if (!this.exact.has(key)) this.exact.set(key, known);
    if (!this.stems.has(stem(key))) this.stems.set(stem(key), known);
  }

  find(name: string): Found | undefined {
    if (name.length > LONGEST_NAME) return;
    const key = nameKey(name);
    return this.byKey(this.meant.get(key) ?? key);
  }

  private byKey(key: string): Found | undefined {
    const known = this.exact.get(key) ?? this.stems.get(stem(key));
    if (known) return { ...known, fittings: [], plural: !this.exact.has(key) && key.endsWith('s') };
    for (const [shelf, noun] of NOUNS) {
      const bare = this.exact.get(key.replace(noun, ''));
      // A power pack holds no shells.
      if (key.endsWith('shells') && bare?.item.id.endsWith('pack')) continue;
      if (bare?.shelf === shelf && (shelf === 'armour' || isAmmo(bare.item as Ammo)))
        return { ...bare, fittings: [], plural: false };
    }
    for (const [prefix, fitting] of this.prefixes) {
      const rest = key.startsWith(prefix) && this.byKey(key.slice(prefix.length));
      if (rest && rest.shelf === 'weapons') return { ...rest, fittings: [fitting, ...rest.fittings] };
    }
  }

  /** The likeliest meaning of an unknown name under a heading, if anything is at all like it. */
  nearest(name: string, heading: ListHeading): string | undefined {
    const key = stem(nameKey(name.slice(0, LONGEST_NAME)));
    const booked = LIKE.reduce((words, [theirs, ours]) => words.replace(theirs, ours), key);
    const like = heading !== 'skills' && this.stems.get(booked);
    if (like) return like.item.name;
    const [prefix, fitting] =
      this.prefixes.findLast(([opening]) => heading !== 'skills' && key.startsWith(opening)) ?? [];
    const host = prefix && this.nearest(key.slice(prefix.length), 'weapons');
    const fitted = host && `${fitting?.name} ${host.toLowerCase()}`;
    const armed = fitted ? this.find(fitted) : undefined;
    if (armed?.shelf === 'weapons' && armed.fittings.every((item) => fitsOn(armed.item, item))) return fitted;
    const words = name
      .split(/[ -]/, 12)
      .map(nameKey)
      .filter((word) => word.length > 3)
      .map(stem);
    let best = { name: undefined as string | undefined, score: LEAST_LIKENESS };
    for (const [other, { shelf, item }] of this.stems) {
      if ((shelf === 'skills') !== (heading === 'skills')) continue;
      const spelling = 1 - distance(key, other) / Math.max(key.length, other.length);
      const shared =
        key.includes(other) && other.length > 3
          ? other
          : words.findLast((word) => word.length > 3 && (other.startsWith(word) || other.endsWith(word)));
      const overlap = shared ? 0.5 + (0.2 * shared.length) / other.length + shared.length / 100 : 0;
      const score = Math.max(spelling, overlap) + (shelf === heading ? 0.05 : 0);
      if (score > best.score) best = { name: item.name, score };
    }
    return best.name;
  }
}
