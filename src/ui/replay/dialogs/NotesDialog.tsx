import quill from 'icon:quill-ink';
import { useState } from 'preact/hooks';
import { mayKnow } from '../../../battle/audience';
import { audienceName } from '../../../present/log/gmLines';
import { copyMoment } from '../../../present/replay/reel';
import { whenIs } from '../../../present/replay/whenIs';
import { type Note, sameNote } from '../../../replay/record';
import { Alert } from '../../common/Alert';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { type Feature, useBooth } from '../context';
import { NoteForm } from './NoteForm';

/** Notes are told apart by what they hold, since another tab may have added some. */
function without(notes: Note[], note: Note | undefined) {
  const place = note ? notes.findIndex((other) => sameNote(other, note)) : -1;
  return place < 0 ? notes : notes.toSpliced(place, 1);
}

function NotesDialog({ onClose }: { onClose(): void }) {
  const { session, showing } = useBooth();
  const [editing, setEditing] = useState<Note>();
  const [deleted, setDeleted] = useState<Note[]>([]);
  const [fault, setFault] = useState('');
  const [record, reel, audience] = [session.record.value, session.reel.value, session.audience.value];
  const { amendNotes } = showing;
  const notes = [...record.notes.filter((note) => mayKnow(audience, note.audience)), ...deleted];

  async function replace(old: Note | undefined, added: Note | undefined) {
    try {
      const stored = await amendNotes?.((all) => [...without(all, old), ...(added ? [added] : [])]);
      session.rethread({ ...record, notes: stored ?? record.notes });
      setFault('');
      return true;
    } catch (error) {
      setFault(`The note was not saved. ${(error as Error).message}`);
      return false;
    }
  }
  async function save(note: Note) {
    if (!(await replace(editing, note))) return false;
    if (editing) setEditing(undefined);
    else onClose();
    return true;
  }
  async function toggle(note: Note) {
    const gone = deleted.includes(note);
    if (await (gone ? replace(undefined, note) : replace(note, undefined)))
      setDeleted(gone ? without(deleted, note) : [...deleted, note]);
  }
  const goTo = (note: Note) => () => {
    session.seekSource(note.moment);
    onClose();
  };

  return (
    <Overlay class="replay-dialog replay-notes" title="Notes" onClose={onClose}>
      {amendNotes ? (
        <NoteForm key={editing} note={editing} onSave={save} onCancel={() => setEditing(undefined)} />
      ) : (
        <p class="note">
          {notes.length ? '' : 'There are no notes. '}A replay takes new notes once it is in your library.
        </p>
      )}
      <Alert text={fault} />
      <ol>
        {notes
          .sort((a, b) => a.moment - b.moment || a.text.localeCompare(b.text))
          .map((note, place) => {
            const gone = deleted.includes(note);
            return (
              <li key={place} class={gone ? 'deleted' : ''}>
                <button type="button" class="words" onClick={goTo(note)}>
                  <small>
                    {whenIs(reel, copyMoment(reel, note.moment)).round} ·{' '}
                    {note.audience !== 'all' && <Icon name="secret" />} {audienceName(reel.last, note.audience)}
                  </small>
                  {note.text}
                </button>
                {amendNotes && (
                  <>
                    <button type="button" class="button" disabled={gone} onClick={() => setEditing(note)}>
                      Edit
                    </button>
                    <button type="button" class="button" onClick={() => toggle(note)}>
                      {gone ? 'Undo' : 'Delete'}
                    </button>
                  </>
                )}
              </li>
            );
          })}
      </ol>
    </Overlay>
  );
}

export const NOTES: Feature = { name: 'Notes', icon: quill, hotkey: 'N', Dialog: NotesDialog };
