import { useEffect, useRef } from 'preact/hooks';
import { mayKnow } from '../../../battle/audience';
import { audiencesOf } from '../../../present/replay/audiences';
import { copyMoment } from '../../../present/replay/reel';
import { whenIs } from '../../../present/replay/whenIs';
import { MAX_NOTE, type Note } from '../../../replay/record';
import { Choices } from '../../common/controls/Choices';
import { useKept } from '../../common/hooks/useKept';
import { useOnce } from '../../common/hooks/useOnce';
import { useBooth } from '../context';

interface NoteFormProps {
  /** The one being edited, if it is not a new one. */
  note: Note | undefined;
  /** Says whether it was kept. */
  onSave(note: Note): Promise<boolean>;
  onCancel(): void;
}

export function NoteForm({ note, onSave, onCancel }: NoteFormProps) {
  const { session, showing } = useBooth();
  const [reel, viewer] = [session.reel.value, session.audience.value];
  const name = `note ${showing.id} ${viewer} ${JSON.stringify(note)}`;
  // What is written with secrets in view stays as secret as they are, until somebody says otherwise.
  const [draft, setDraft] = useKept(name, () => ({ text: note?.text ?? '', audience: note?.audience ?? viewer }));
  const { text, audience } = draft;
  const field = useRef<HTMLTextAreaElement>(null);
  const once = useOnce();
  useEffect(() => field.current?.focus(), []);
  const readers = audiencesOf(session.record.value).filter(({ value }) => mayKnow(viewer, value));
  const moment = note?.moment ?? session.source;
  const { round, line } = whenIs(reel, copyMoment(reel, moment));
  function submit(event: Event) {
    event.preventDefault();
    if (text.trim()) once(async () => (await onSave({ moment, text: text.trim(), audience })) && setDraft(undefined));
  }
  function cancel() {
    setDraft(undefined);
    onCancel();
  }
  return (
    <form onSubmit={submit}>
      <p class="note clipped">
        <b>{round}.</b> {line}
      </p>
      <textarea
        ref={field}
        aria-label="Note"
        placeholder="What should be said about this moment?"
        rows={3}
        maxLength={MAX_NOTE}
        value={text}
        onInput={({ currentTarget }) => setDraft({ audience, text: currentTarget.value })}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event)}
      />
      <small>Who may read it</small>
      <Choices
        label="Who may read it"
        options={readers}
        value={audience}
        onChange={(audience) => setDraft({ text, audience })}
      />
      <div class="button-row">
        {note && (
          <button type="button" class="button" onClick={cancel}>
            Cancel
          </button>
        )}
        <button type="submit" class="button primary" disabled={!text.trim()}>
          {note ? 'Save the note' : 'Pin it here'} <kbd>Ctrl+Enter</kbd>
        </button>
      </div>
    </form>
  );
}
