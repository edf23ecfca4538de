// Puts each phrase of a sheet's lists where it belongs, whichever heading it came under.
import { isHandWeapon } from '../../../content/arms';
import { MAX_WEAPONS, type Sheet } from '../../../content/gang';
import { InputError } from '../../../content/inputError';
import type { Weapon } from '../../../content/items';
import { nameKey } from '../../../content/names';
import { type Fitting, fitsOn, isWeapon, needsLauncher } from '../../fittings';
import type { Draft } from '../Draft';
import { type Margin, quoted } from '../doubt';
import type { ListHeading } from '../headings';
import { splitOutside, trimmed } from '../text/brackets';
import { isAbsent } from './absence';
import type { Found, Lexicon } from './Lexicon';
import { type Phrase, phrasesIn } from './phrases';
import { readLevels } from './readLevels';

const MAX_PHRASES = 200;
const LONGEST_LISTS = 20_000;
const KIND_NAMES = { weapons: 'weapon', armour: 'armour', equipment: 'item', skills: 'skill' };
const HATRED = /\b(?:hatred|hates)\b(?: ?(?:of|for|towards?|vs\.?|[:–—-]) | )(?:the )?(?![ ([])([^,;()]{1,60})/gi;
const EVERYONE = /^(?:all|everyone|everybody|all enemies)$/i;

interface Carried {
  weapon: Weapon;
  count: number;
  fittings: Fitting[];
}

const fittingIn = ({ found }: Pick<Phrase, 'found'>) =>
  found && 'fits' in found.item && found.item.fits.length ? found.item : undefined;

class Packer {
  readonly carried: Carried[] = [];
  readonly kit = { armour: null as string | null, gear: [] as string[], skills: [] as string[], hates: [] as string[] };
  /** The weapon that a phrase after "with" would go on. */
  private host?: Carried;
  /** The weapon before "with" is not carried, and so neither are its fittings. */
  private hostIsAbsent = false;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly margin: Margin,
    private readonly carriedAnyway: readonly string[],
  ) {}

  pack(listed: Phrase, heading: ListHeading) {
    const phrase = listed.attached ? this.asSupply(listed) : listed;
    const { found, typed, choice, count = 1 } = phrase;
    if (choice)
      this.margin.flag(`${quoted(choice)} is a choice. The first is taken, and the rest kept as a note.`, choice);
    if (!phrase.attached) [this.host, this.hostIsAbsent] = [undefined, false];
    if (!found || (heading === 'weapons' && 'levelled' in found.item)) return this.keepUnknown(phrase, heading);
    if (!isAbsent(phrase) && this.study(phrase, found, heading)) return;
    if (this.hostIsAbsent && fittingIn(phrase)) return void this.margin.notes.push(typed);
    if (isAbsent(phrase) && !this.carriedAnyway.includes(typed)) return this.leaveOut(found, typed);
    if (count < 1 || count > MAX_WEAPONS)
      return this.margin.flag(
        `${quoted(typed)} is kept as a note, as a count must be from 1 to ${MAX_WEAPONS}.`,
        typed,
      );
    if (this.fitToNamed(phrase)) return;
    const unread = this.fit(phrase) ? phrase.remarks : this.stow(found, phrase);
    if (unread.length) this.margin.notes.push(typed);
  }

  /** Takes a skill that has levels, and says whether it was one. */
  private study(phrase: Phrase, found: Found, heading: ListHeading) {
    const { learnt, fault, unread } = readLevels(this.lexicon, phrase, found, heading) ?? {};
    if (fault) this.margin.flag(`${quoted(phrase.typed)} is kept as a note, as ${fault}.`, phrase.typed);
    if (unread) this.margin.notes.push(phrase.typed);
    this.kit.skills.push(...(learnt ?? []));
    return Boolean(learnt ?? fault);
  }

  /** For a missile launcher, "frag" is the missile and not the grenade. */
  private asSupply(phrase: Phrase): Phrase {
    const weapon = this.host?.weapon;
    const found = weapon?.tags.includes('launcher') && this.lexicon.find(`${phrase.name} ${weapon.name.split(' ')[0]}`);
    return found ? { ...phrase, found } : phrase;
  }

  /** People count missiles one by one, but a common one is sold as a whole supply. */
  private flagSpareSupplies(item: Fitting, { typed, count = 1 }: Phrase) {
    if (count > 1 && isWeapon(item) && item.availability === 'common')
      this.margin.flag(`${quoted(typed)} is paid for ${count} times, but one purchase is a launcher's whole supply.`);
  }

  private leaveOut({ shelf }: Found, typed: string) {
    if (shelf === 'weapons') [this.host, this.hostIsAbsent] = [undefined, true];
    this.margin.notes.push(typed);
    const message = `${quoted(typed)} reads as something that the fighter does not have, so it is kept as a note.`;
    this.margin.doubts.push({ kind: 'absent', typed, message });
  }

  /** "Extra ammo for the stubber" goes on the stubber that is already carried. */
  private fitToNamed(phrase: Phrase) {
    const { target, remarks, typed } = phrase;
    if (this.host || !fittingIn(phrase)) return false;
    const words = (target ?? remarks[0] ?? '').replace(/^(?:for|on) (?:the |his |her |their |my )?/i, '');
    const [meant, key] = [this.lexicon.find(words)?.item, nameKey(words)];
    this.host =
      this.carried.find(({ weapon }) => weapon === meant) ??
      this.carried.find(({ weapon }) => key.length > 2 && nameKey(weapon.name).includes(key));
    const isFitted = this.fit(phrase);
    this.host = undefined;
    if (isFitted && remarks.length > 1) this.margin.notes.push(typed);
    if (isFitted || !target) return isFitted;
    this.margin.flag(`${quoted(typed)} names no weapon that is carried, so it is kept as a note.`, typed);
    return true;
  }

  /** Gives back the remarks that it made no use of. */
  private stow(found: Found, phrase: Phrase) {
    const { typed, remarks, count = 1 } = phrase;
    const { id, name } = found.item;
    if (found.shelf === 'weapons') return this.carry(found, phrase);
    if (found.shelf === 'armour') this.wear(name, typed);
    else if (found.shelf === 'equipment') this.kit.gear.push(...Array(count).fill(name));
    else if (!this.kit.skills.includes(name)) this.kit.skills.push(name);
    if (id !== 'hatred') return remarks;
    const foes = remarks.flatMap((remark) => splitOutside(remark, /[,;&/]| and /g));
    this.kit.hates.push(...foes.filter((foe) => !EVERYONE.test(foe)));
    return [];
  }

  private carry({ item, fittings, plural }: Found & { shelf: 'weapons' }, phrase: Phrase) {
    const { typed, remarks, count } = phrase;
    if (needsLauncher(item)) this.flagSpareSupplies(item, phrase);
    this.host = { weapon: item, count: count ?? 1, fittings: [] };
    this.carried.push(this.host);
    for (const fitting of fittings) this.mount(this.host, fitting);
    if (plural && !count && isHandWeapon(item))
      this.margin.flag(`${quoted(typed)} does not say how many, so one is taken. Write "2x ${item.name}" for two.`);
    return remarks.filter((remark) => !this.fitAll(remark));
  }

  private keepUnknown({ typed, name }: Phrase, heading: ListHeading) {
    this.margin.notes.push(typed);
    if (!/\p{L}/u.test(name)) return;
    const likeliest = this.lexicon.nearest(name, this.host ? 'equipment' : heading);
    const fitting = likeliest && fittingIn({ found: this.lexicon.find(likeliest) });
    const nearest =
      this.host && fitting && !isWeapon(fitting) && !fitsOn(this.host.weapon, fitting) ? undefined : likeliest;
    const offer = nearest ? ` The nearest is ${nearest}.` : '';
    const message = `No ${KIND_NAMES[this.host ? 'equipment' : heading]} is called ${quoted(name)}, so it is kept as a note.${offer}`;
    this.margin.doubts.push({ kind: 'unknown', typed: name, nearest, message });
  }

  private wear(name: string, typed: string) {
    this.kit.armour ??= name;
    if (this.kit.armour === name) return;
    this.margin.flag(`Only one armour can be worn, so ${name} is kept as a note.`, typed);
  }

  private mount({ weapon, fittings }: Carried, fitting: Fitting) {
    fittings.push(fitting);
    if (!fitsOn(weapon, fitting))
      this.margin.flag(
        `The ${weapon.name.toLowerCase()} does not normally take ${quoted(fitting.name)}. It is fitted all the same.`,
      );
  }

  private fit(phrase: Phrase) {
    const fitting = fittingIn(phrase);
    if (!this.host || !fitting || (isWeapon(fitting) && !fitsOn(this.host.weapon, fitting))) return false;
    for (let count = phrase.count ?? 1; count > 0; count--) this.mount(this.host, fitting);
    this.flagSpareSupplies(fitting, phrase);
    return true;
  }

  /** Takes the fittings out of a weapon's brackets, and says whether that was all they held. */
  private fitAll(remark: string) {
    const phrases = phrasesIn(remark, this.lexicon).map((phrase) => this.asSupply(phrase));
    const fitted = phrases.filter((phrase) => (phrase.count ?? 1) <= MAX_WEAPONS && this.fit(phrase));
    // Among fittings, or after "with", an unknown word is likely to be another.
    const strays = phrases.filter(({ found, attached }) => !found && (attached || fitted.length));
    for (const phrase of strays) this.keepUnknown(phrase, 'equipment');
    return phrases.length > 0 && fitted.length + strays.length === phrases.length;
  }
}

export function readKit(
  lists: Draft['lists'],
  lexicon: Lexicon,
  margin: Margin,
  carriedAnyway: readonly string[],
): Omit<Sheet, 'stats'> {
  const tooLong = new InputError(`its kit and skills are over the limit of ${MAX_PHRASES} entries`);
  if (lists.reduce((length, { text }) => length + text.length, 0) > LONGEST_LISTS) throw tooLong;
  const listed = lists.flatMap(({ heading, text }) => {
    const spelt = text.replace(HATRED, (_, foe) => `Hatred (${trimmed(foe, ' .')})`);
    return phrasesIn(spelt, lexicon).map((phrase, place) => {
      // A list may give a weapon's fittings on the lines under it.
      const attached = phrase.attached || (!place && heading === 'weapons' && phrase.found?.shelf === 'equipment');
      return { heading, phrase: { ...phrase, attached } };
    });
  });
  if (listed.length > MAX_PHRASES) throw tooLong;
  const packer = new Packer(lexicon, margin, carriedAnyway);
  // A fitting may be listed before the weapon that it is for.
  const waits = ({ phrase }: (typeof listed)[number]) =>
    Number(Boolean(phrase.target && !phrase.attached && fittingIn(phrase)));
  for (const { phrase, heading } of listed.toSorted((a, b) => waits(a) - waits(b))) packer.pack(phrase, heading);
  const weapons = packer.carried.flatMap(({ weapon: { name }, count, fittings }) =>
    Array.from({ length: count }, () => (fittings.length ? { name, with: fittings.map((item) => item.name) } : name)),
  );
  for (const extra of weapons.splice(MAX_WEAPONS)) {
    const name = typeof extra === 'string' ? extra : `${extra.name} with ${extra.with.join(' and ')}`;
    if (!margin.notes.includes(name))
      margin.flag(`${name} is kept as a note, as ${MAX_WEAPONS} weapons is the limit.`, name);
  }
  return { weapons, ...packer.kit };
}
