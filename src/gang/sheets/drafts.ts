// Divides a post's entries among its sheets. A sheet opens at a name, or where a second set of stats begins.
import { MAX_FIGHTERS } from '../../content/gang';
import { InputError } from '../../content/inputError';
import type { Entry } from './entries';
import { type Heading, isDetail, isList, isProse, type ListHeading } from './headings';
import type { Lexicon } from './kit/Lexicon';
import { isKitList } from './kit/phrases';
import { fullStatsAhead, gatherStats, isFull, isTitle, nextAfter } from './outlook';
import type { Figure } from './statText';
import type { Line } from './text/lines';

/** One sheet's words, sorted by heading and not yet understood. */
export interface Draft {
  line: number;
  quoted: boolean;
  /** One-line values and prose, by heading. */
  values: Map<string, string>;
  /** Headings that we do not know, as typed. */
  extras: Map<string, string>;
  lists: { heading: ListHeading; text: string }[];
  figures: Figure[];
  hasStats: boolean;
  notes: string[];
  doubts: string[];
}

type Field = Entry & { kind: 'field' };

const ASIDE =
  /^(?:edit|eta|p\.?p?\.?s\.?|ooc|re|update|question|btw|last edited.*|posted.*|joined|posts|.* (?:said|wrote))$/i;

/** People copy a weapon's figures out under its name. */
const WEAPON_FIGURE =
  /^(?:(?:short|long) )?range$|^(?:damage|dmg|ap|ammo roll|save mod\w*|special|sustained fire|hands)$/i;

class Sorter {
  readonly drafts: Draft[] = [];
  readonly skipped: Line[] = [];
  private draft?: Draft;
  /** The field that a line with no heading would go on with. */
  private open?: { heading?: Heading; label: string; empty: boolean; bulleted?: boolean };
  /** Since the sheet's last line there has been nothing, a blank line, or talk or a rule. */
  private gap: 'none' | 'blank' | 'wide' = 'wide';

  constructor(
    private readonly entries: readonly Entry[],
    private readonly lexicon: Lexicon,
  ) {
    for (const [place, entry] of entries.entries()) this.sort(entry, place);
  }

  private sort(entry: Entry, place: number) {
    if (entry.kind === 'blank') {
      if (this.gap === 'none') this.gap = 'blank';
      return;
    }
    if (entry.kind === 'break' || (this.draft?.quoted && !entry.line.quoted && this.draft.hasStats)) {
      if (entry.kind !== 'break') this.draft = undefined;
      [this.open, this.gap] = [undefined, 'wide'];
      if (entry.kind === 'break') return;
    }
    if (this.opensSheet(entry, place)) {
      const draft = this.draft && !this.draft.hasStats && !this.draft.lists.length ? this.draft : this.begin(entry);
      draft.values.set('name', entry.text.replace(/:$/, ''));
      this.open = undefined;
    } else if (entry.kind === 'stats' && this.takesStats(entry)) this.addStats(entry);
    else if (entry.kind === 'field' && this.takesField(entry, place)) this.addField(entry);
    else if (entry.line.kind === 'caption') return;
    else if (!this.goesOn(entry, place)) {
      if (this.skipped.at(-1) !== entry.line) this.skipped.push(entry.line);
      [this.open, this.gap] = [undefined, 'wide'];
      return;
    }
    this.gap = 'none';
  }

  private begin({ line }: Entry) {
    const last = this.drafts.at(-1);
    if (last && !isSheet(last)) this.drafts.pop();
    if (this.drafts.length > MAX_FIGHTERS) throw tooMany();
    this.draft = {
      line: line.number,
      quoted: line.quoted,
      values: new Map(),
      extras: new Map(),
      lists: [],
      figures: [],
      hasStats: false,
      notes: [],
      doubts: [],
    };
    this.drafts.push(this.draft);
    return this.draft;
  }

  /** A name with no "Name:" before it. */
  private opensSheet(entry: Entry, place: number) {
    const { draft, open } = this;
    const isNamed = draft?.values.has('name') && !draft.hasStats;
    const isValue = open?.empty && open.heading !== 'stats' && !draft?.hasStats;
    const inList =
      open &&
      this.gap === 'none' &&
      (entry.line.bullet ? !entry.line.stressed : draft && !draft.hasStats && isList(open.heading));
    return !isNamed && !isValue && !inList && isTitle(this.entries, place);
  }

  /** Somebody else's words, in the middle of a sheet or after it. */
  private isInterjection({ line }: Entry) {
    return line.quoted && this.draft?.quoted === false && this.draft.hasStats;
  }

  private takesStats(entry: Entry & { kind: 'stats' }) {
    if (isFull(entry)) return true;
    if (!this.draft || this.isInterjection(entry)) return false;
    if (entry.figures.every(({ column }) => column === 'sv')) return true;
    return !isProse(this.open?.heading) && !isList(this.open?.heading) && !(this.draft.hasStats && this.gap === 'wide');
  }

  private addStats(entry: Entry & { kind: 'stats' }) {
    if (this.draft?.hasStats && this.open?.heading === 'stats' && /^(?:current|final)/i.test(this.open.label)) {
      const earlier = this.draft.figures.splice(0).map(({ label, typed }) => `${label} ${typed}`);
      this.draft.notes.push(`Earlier stats: ${earlier.join(', ')}`);
    }
    const repeats = entry.figures.filter(({ column }) => this.draft?.figures.some((had) => had.column === column));
    const isAnother = isFull(entry) && this.draft?.hasStats && repeats.length > 2;
    const draft = !this.draft || isAnother ? this.begin(entry) : this.draft;
    draft.figures.push(...entry.figures);
    draft.hasStats ||= isFull(entry);
    if (entry.doubt) draft.doubts.push(entry.doubt);
    this.open = undefined;
  }

  private takesField(field: Field, place: number) {
    const { draft, open } = this;
    const { heading, value, line } = field;
    const inProse = isProse(open?.heading) || (open?.heading === 'notes' && Boolean(line.bullet));
    if (heading === 'name') return !inProse || this.endsProse(place);
    if (this.isInterjection(field)) return false;
    if (field.implied)
      return !inProse && !open?.empty && !isList(open?.heading) && Boolean(draft) && this.gap !== 'wide';
    if (!heading) {
      const inList =
        isList(open?.heading) &&
        (line.bullet || open.empty || WEAPON_FIGURE.test(field.label) || isKitList(field.text, this.lexicon));
      const standsOut = line.stressed || (open?.heading === 'Personality' && this.gap === 'none');
      return Boolean(draft) && this.gap !== 'wide' && !inList && (!inProse || standsOut) && !ASIDE.test(field.label);
    }
    if (!inProse || !draft) return true;
    if (open?.heading === 'notes') return false;
    if (!isList(heading)) return !draft.values.has(heading) || this.endsProse(place);
    return !value || /^none$/i.test(value) || isKitList(value, this.lexicon) || !this.listedElsewhere(heading, place);
  }

  /** Whether a heading that the sheet already has is the start of the next sheet, and no sentence of a background. */
  private endsProse(place: number) {
    const next = nextAfter(this.entries, place);
    if (this.draft?.hasStats) return next?.kind !== 'text' ? Boolean(next) : fullStatsAhead(this.entries, place);
    return next?.kind === 'field' && (Boolean(this.draft?.lists.length) || this.draft?.values.has(next.heading ?? ''));
  }

  private listedElsewhere(heading: ListHeading, place: number) {
    if (this.draft?.lists.some((list) => list.heading === heading)) return true;
    const ahead = this.entries.slice(place + 1, place + 200).filter((entry) => entry.kind === 'field');
    return ahead.find((entry) => entry.heading === heading || entry.heading === 'name')?.heading === heading;
  }

  private addField(field: Field) {
    const { heading, label, value } = field;
    const repeats = heading && this.draft?.values.has(heading);
    const isAnother =
      heading === 'name' ? repeats : repeats && this.draft?.hasStats && (isDetail(heading) || this.gap === 'wide');
    if (!this.draft || isAnother) this.begin(field);
    this.open = { heading, label, empty: true };
    this.write(value, '\n');
    if (field.implied) this.open = undefined;
  }

  /** Adds to the open field. */
  private write(text: string, joint: string) {
    const { draft, open } = this;
    if (!draft || !open) return;
    const { heading, label } = open;
    if (isList(heading)) draft.lists.push({ heading, text });
    else if (heading === 'notes' || heading === 'stats') draft.notes.push(text);
    else {
      const [shelf, key] = heading ? [draft.values, heading] : [draft.extras, label];
      const earlier = shelf.get(key);
      shelf.set(key, earlier && text ? earlier + joint + text : earlier || text);
    }
    open.empty &&= !text;
  }

  /** Gives a line with no heading of its own to the open field or to the notes, unless it is only talk. */
  private goesOn(entry: Entry, place: number) {
    const { draft, open, gap } = this;
    const { line, text } = entry;
    if (!draft || (this.isInterjection(entry) && !open?.empty)) return false;
    if (
      open &&
      (isProse(open.heading) ||
        (line.literal && open.heading !== 'notes') ||
        (!open.heading && (open.empty || line.bullet)))
    ) {
      const sameLine = this.entries[place - 1].line === line;
      this.write(sameLine ? text : line.bullet + text, sameLine ? ' ' : gap === 'none' ? '\n' : '\n\n');
    } else if (open && (isList(open.heading) || open.heading === 'notes')) {
      if (entry.kind === 'stats' || (entry.kind === 'field' && WEAPON_FIGURE.test(entry.label)))
        return draft.notes.push(text) > 0;
      const isKit = entry.kind === 'field' && isKitList(text, this.lexicon);
      const isItem = gap === 'none' && (open.heading === 'notes' || text.split(' ').length < 5 || text.includes('('));
      if (line.bullet || isKit || (isItem && !open.bulleted) || (open.empty && gap === 'none')) this.write(text, '');
      else if (gap === 'none') draft.notes.push(text);
      else return false;
      open.bulleted ||= Boolean(line.bullet);
    } else if (open?.empty && (gap === 'none' || line.kind === 'text') && open.heading !== 'stats')
      this.write(text, ' ');
    else if (gap === 'none')
      draft.notes.push(
        text
          .split('|')
          .map((cell) => cell.trim())
          .filter(Boolean)
          .join(', '),
      );
    else return false;
    return true;
  }
}

const tooMany = () => new InputError(`the text has more than ${MAX_FIGHTERS} sheets, which is the limit`);

/** A stray heading in somebody's talk is no sheet. */
const isSheet = ({ hasStats, values, lists, figures }: Draft) =>
  hasStats || (values.has('name') && values.size + lists.length + figures.length > 1);

export function draftsOf(entries: readonly Entry[], lexicon: Lexicon) {
  const sorter = new Sorter(gatherStats(entries), lexicon);
  const drafts = sorter.drafts.filter(isSheet);
  if (drafts.length > MAX_FIGHTERS) throw tooMany();
  return { drafts, skipped: sorter.skipped };
}
