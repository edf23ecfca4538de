import type { Stat } from './statText';

/** Something on a sheet that its owner should look at. */
export type Doubt = { message: string } & (
  | { kind: 'unknown'; typed: string; nearest: string | undefined }
  /** The fighter cannot be used until these stats are given. */
  | { kind: 'stat'; stats: Stat[] }
  /** Kit that the sheet marks as sold, lost or not yet bought. */
  | { kind: 'absent'; typed: string }
  | { kind: 'other' }
);

/** What each part of the reader adds to, besides its own result. */
export class Margin {
  readonly doubts: Doubt[] = [];
  readonly notes: string[] = [];

  flag(message: string, note?: string) {
    this.doubts.push({ kind: 'other', message });
    if (note) this.notes.push(note);
  }
}

const LONGEST_QUOTE = 60;
export const quoted = (text: string) => `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
