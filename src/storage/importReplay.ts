// An import never replaces a stored battle: at most it adds notes to one.
import { canonical } from '../replay/canonical';
import { checksumOf } from '../replay/file';
import { type BattleRecord, sameNote } from '../replay/record';
import type { BattleSummary } from './battleShelves';
import { amendBattle, keepBattle, libraryOfBattles, loadBattle, summaryOf } from './battles';

/** The stored battle with the same seed, set-up and history. Only those that look alike in the list are read. */
async function twinOf(record: BattleRecord, summary: BattleSummary) {
  const looks = ({ sides, level, round, fingerprint = summary.fingerprint }: BattleSummary) =>
    JSON.stringify([sides, level, round, fingerprint]);
  // Where storage is denied, there is nothing in it.
  const lookalikes = (await libraryOfBattles().catch(() => [])).filter((other) => looks(other) === looks(summary));
  for (const { id } of lookalikes) {
    // One that cannot be read is no twin of one that can.
    const stored = (await loadBattle(id).catch(() => undefined))?.record;
    if (!stored || checksumOf(stored) !== checksumOf(record)) continue;
    // Posted orders are outside the checksum, and must not be lost.
    const hasOrders = !record.postbag || canonical(record.postbag) === canonical(stored.postbag);
    if (hasOrders && (stored.copyFor === record.copyFor || stored.copyFor === 'gm')) return { id, stored };
  }
}

/** `record` is as the library now has it. */
export async function importReplay(record: BattleRecord, id: string) {
  const summary = summaryOf(id, 1, record);
  const twin = await twinOf(record, summary);
  if (!twin) {
    await keepBattle({ summary, record });
    return { id, record, known: false, newNotes: 0 };
  }
  const added = record.notes.filter((note) => !twin.stored.notes.some((other) => sameNote(note, other)));
  if (added.length) await amendBattle(twin.id, ({ notes }) => ({ notes: [...notes, ...added] }));
  return { id: twin.id, record: twin.stored, known: true, newNotes: added.length };
}
