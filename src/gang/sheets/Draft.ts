import type { Entry } from './entries';
import { type Heading, isList, type ListHeading } from './headings';
import type { Figure } from './statText';

/** One sheet's words, sorted by heading and not yet understood. */
export class Draft {
  /** One-line values and prose, by heading. */
  readonly values = new Map<string, string>();
  /** The same, under headings that we do not know. */
  readonly extras = new Map<string, string>();
  readonly lists: { heading: ListHeading; text: string }[] = [];
  readonly figures: Figure[] = [];
  readonly notes: string[] = [];
  readonly doubts: string[] = [];
  /** All that it was made from. */
  readonly entries: Entry[] = [];
  hasStats = false;

  constructor(
    readonly line: number,
    readonly quoted: boolean,
  ) {}

  /** A stray heading in somebody's talk is no sheet. */
  get isSheet() {
    return this.hasStats || Boolean(this.values.get('name'));
  }

  write({ heading, label }: { heading?: Heading; label: string }, text: string, joint: string) {
    if (isList(heading)) this.lists.push({ heading, text });
    else if (heading === 'notes' || heading === 'stats') this.notes.push(text);
    else {
      const [shelf, key] = heading ? [this.values, heading] : [this.extras, label];
      const earlier = shelf.get(key);
      shelf.set(key, earlier && text ? earlier + joint + text : earlier || text);
    }
  }

  /** Keeps a line as a note, with any table cells run together. */
  note(text: string) {
    const cells = text.split('|').map((cell) => cell.trim());
    this.notes.push(cells.filter(Boolean).join(', '));
  }

  /** Makes way for the stats as they now are. */
  retireStats() {
    const earlier = this.figures.splice(0).map(({ label, typed }) => `${label} ${typed}`);
    this.notes.push(`Earlier stats: ${earlier.join(', ')}`);
  }
}
