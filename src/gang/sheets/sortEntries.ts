// Divides a post's entries among its sheets, in one pass. A sheet opens at a name, or where a second set of stats begins.
// A background may hold anything, so a heading within one must look the part before it is believed.
import { MAX_FIGHTERS } from '../../content/gang';
import { InputError } from '../../content/inputError';
import { Draft } from './Draft';
import type { Entry } from './entries';
import { type Heading, isDetail, isList, isProse, WEAPON_FIGURE } from './headings';
import type { Lexicon } from './kit/Lexicon';
import { isKitList } from './kit/phrases';
import { fullStatsAhead, gatherStats, isFull, isSignpost, isTitle, listAhead, nextAfter } from './outlook';

type Field = Entry & { kind: 'field' };
type StatBlock = Entry & { kind: 'stats' };

interface OpenField {
  heading?: Heading;
  label: string;
  empty: boolean;
  bulleted?: boolean;
}

const ASIDE =
  /^(?:edit|eta|p\.?p?\.?s\.?|ooc|re|update|question|btw|last edited.*|posted.*|joined|posts|.* (?:said|wrote))$/i;

class Sorter {
  readonly drafts: Draft[] = [];
  readonly talk: Entry[] = [];
  private draft?: Draft;
  /** The field that a line with no heading would go on with. */
  private open?: OpenField;
  /** Since the sheet's last line there has been nothing, a blank line, or talk or a rule. */
  private gap: 'none' | 'blank' | 'wide' = 'wide';

  constructor(
    private readonly entries: readonly Entry[],
    private readonly lexicon: Lexicon,
  ) {
    for (const [place, entry] of entries.entries()) {
      if (entry.kind === 'blank') this.gap = this.gap === 'wide' ? 'wide' : 'blank';
      else if (entry.kind !== 'break') this.sort(entry, place);
      // A rule straight under a heading only underlines it.
      else if (!(this.open?.empty && this.gap === 'none')) this.breakOff();
    }
  }

  private breakOff() {
    [this.open, this.gap] = [undefined, 'wide'];
  }

  private sort(entry: Entry, place: number) {
    if (this.draft?.quoted && this.draft.hasStats && !entry.line.quoted) {
      this.draft = undefined;
      this.breakOff();
    }
    if (isSignpost(this.entries, place)) return this.skip(entry);
    if (this.takesTitle(entry, place)) this.addTitle(entry);
    else if (entry.kind === 'stats' && this.takesStats(entry)) this.addStats(entry);
    else if (entry.kind === 'field' && this.takesField(entry, place)) this.addField(entry, place);
    else if (entry.line.kind === 'caption') return;
    else if (!this.goesOn(entry)) return this.skip(entry);
    this.draft?.entries.push(entry);
    this.gap = 'none';
  }

  private skip(entry: Entry) {
    this.talk.push(entry);
    this.breakOff();
  }

  private begin({ line }: Entry) {
    this.draft = new Draft(line.number, line.quoted);
    this.drafts.push(this.draft);
    return this.draft;
  }

  /** Somebody else's words, after a sheet. */
  private isInterjection({ line }: Entry) {
    return line.quoted && this.draft?.hasStats && !this.draft.entries.at(-1)?.line.quoted;
  }

  private takesTitle({ line }: Entry, place: number) {
    const { draft, open } = this;
    const follows = this.gap === 'none';
    if (open && follows && line.bullet && !line.stressed) return false;
    const isValue = open?.empty ? open.heading !== 'stats' : follows && isList(open?.heading);
    if (draft && !draft.hasStats && (draft.values.has('name') || isValue)) return false;
    return isTitle(this.entries, place);
  }

  private addTitle(entry: Entry) {
    const draft = this.draft && !this.draft.hasStats && !this.draft.lists.length ? this.draft : this.begin(entry);
    draft.values.set('name', entry.text.replace(/:$/, ''));
    this.open = undefined;
  }

  private takesStats(block: StatBlock) {
    const { draft, open } = this;
    if (isFull(block)) return true;
    if (!draft || this.isInterjection(block)) return false;
    if (block.figures.every(({ column }) => column === 'sv')) return true;
    return !isProse(open?.heading) && !isList(open?.heading) && !(draft.hasStats && this.gap === 'wide');
  }

  private addStats(block: StatBlock) {
    const { open } = this;
    let draft = this.draft ?? this.begin(block);
    if (draft.hasStats && open?.heading === 'stats' && /^(?:current|final)/i.test(open.label)) draft.retireStats();
    const repeats = block.figures.filter(({ column }) => draft.figures.some((had) => had.column === column));
    if (draft.hasStats && repeats.length > 2) draft = this.begin(block);
    for (const figure of block.figures) draft.figures.push(figure);
    draft.hasStats ||= isFull(block);
    if (block.doubt) draft.doubts.push(block.doubt);
    this.open = undefined;
  }

  private takesField(field: Field, place: number) {
    const { draft, open, gap } = this;
    const { heading, label, value, line } = field;
    const inNotes = open?.heading === 'notes' && Boolean(line.bullet);
    const inProse = isProse(open?.heading);
    if (inNotes) return false;
    if (heading === 'name') return !inProse || this.endsProse(place);
    if (this.isInterjection(field)) return false;
    if (field.implied) return draft && gap !== 'wide' && !inProse && !open?.empty && !isList(open?.heading);
    if (!heading) {
      const isItem = () =>
        line.bullet || open?.empty || WEAPON_FIGURE.test(label) || isKitList(field.text, this.lexicon);
      if (!draft || gap === 'wide' || ASIDE.test(label) || (isList(open?.heading) && isItem())) return false;
      return !inProse || line.stressed || (open?.heading === 'Personality' && gap === 'none');
    }
    if (!inProse || !draft) return true;
    if (!isList(heading)) return !draft.values.has(heading) || this.endsProse(place);
    if (!value || /^none$/i.test(value) || isKitList(value, this.lexicon)) return true;
    return !draft.lists.some((list) => list.heading === heading) && !listAhead(this.entries, place, heading);
  }

  /** Whether a heading that the sheet already has is the start of the next sheet, and no sentence of a background. */
  private endsProse(place: number) {
    const { draft, entries } = this;
    const next = nextAfter(entries, place);
    if (draft?.hasStats) return next?.kind === 'text' ? fullStatsAhead(entries, place) : Boolean(next);
    return next?.kind === 'field' && (Boolean(draft?.lists.length) || draft?.values.has(next.heading ?? ''));
  }

  private startsAnother({ heading }: Field, place: number) {
    const { draft, gap } = this;
    if (!draft) return true;
    const repeats = heading && draft.values.has(heading);
    if (heading !== 'name') return repeats && draft.hasStats && (isDetail(heading) || gap === 'wide');
    // Some put the name under the stats. Otherwise the sheet before had none, and must not take this one's.
    const isUnderStats = gap === 'none' && draft.entries[0].kind === 'stats';
    if (draft.hasStats) return repeats || (!isUnderStats && fullStatsAhead(this.entries, place));
    return repeats || (gap === 'wide' && draft.lists.length > 0);
  }

  private addField(field: Field, place: number) {
    const { heading, label, value, implied } = field;
    if (this.startsAnother(field, place)) this.begin(field);
    this.draft?.write(field, value, '\n');
    this.open = implied ? undefined : { heading, label, empty: !value };
  }

  /** Gives a line with no heading of its own to the open field or to the notes, unless it is only talk. */
  private goesOn(entry: Entry) {
    const { draft, open, gap } = this;
    if (!draft || (this.isInterjection(entry) && !open?.empty)) return false;
    const { line, text } = entry;
    if (open && this.isProseOf(open, entry)) {
      if (draft.entries.at(-1)?.line === line) draft.write(open, text, ' ');
      else draft.write(open, line.bullet + text, gap === 'none' ? '\n' : '\n\n');
    } else if (open && this.isValueOf(open, entry)) {
      draft.write(open, text, ' ');
      open.bulleted ||= Boolean(line.bullet);
    } else if (gap === 'none') draft.note(text);
    else return false;
    if (open) open.empty = false;
    return true;
  }

  private isProseOf({ heading, empty }: OpenField, { line }: Entry) {
    return isProse(heading) || (line.literal && heading !== 'notes') || (!heading && (empty || line.bullet));
  }

  private isValueOf({ heading, empty, bulleted }: OpenField, entry: Entry) {
    const { line, text } = entry;
    if (heading === 'notes') return empty || line.bullet;
    if (!isList(heading)) return empty && heading !== 'stats';
    if (entry.kind === 'stats' || (entry.kind === 'field' && WEAPON_FIGURE.test(entry.label))) return false;
    if (line.bullet || (entry.kind === 'field' && isKitList(text, this.lexicon))) return true;
    const isBrief = (text.split(' ').length < 5 && !/[!?]$/.test(text)) || text.includes('(');
    return this.gap === 'none' && (empty || (isBrief && !bulleted));
  }
}

export function sortEntries(entries: readonly Entry[], lexicon: Lexicon) {
  const { drafts, talk } = new Sorter(gatherStats(entries), lexicon);
  const sheets = drafts.filter(({ isSheet }) => isSheet);
  if (sheets.length > MAX_FIGHTERS)
    throw new InputError(`the text has ${sheets.length} sheets, which is over the limit of ${MAX_FIGHTERS}`);
  const unclaimed = drafts.flatMap((draft) => (draft.isSheet ? [] : draft.entries));
  return { drafts: sheets, skipped: [...talk, ...unclaimed].sort((a, b) => a.line.number - b.line.number) };
}
