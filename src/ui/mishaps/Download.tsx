import disk from 'icon:save-arrow';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { WorkFile, WorkFiles } from '../../storage/Holding';
import { downloadJson } from '../common/download';
import { Glyph } from '../common/Icon';

interface DownloadProps {
  label: string;
  /** Tells it from others with the same label. */
  of?: string;
  files(): WorkFiles | Promise<WorkFiles>;
}

/** Saves work as a file, and asks first if the whole of it would give something away. */
export function Download({ label, of, files }: DownloadProps) {
  const [choice, setChoice] = useState<Required<WorkFiles>>();
  const [opener, safest] = [useRef<HTMLButtonElement>(null), useRef<HTMLButtonElement>(null)];
  useEffect(() => safest.current?.focus(), [choice]);
  function save({ title, data }: WorkFile) {
    downloadJson(title, data);
    setChoice(undefined);
    opener.current?.focus();
  }
  async function start() {
    const { whole, forPlayers } = await files();
    if (forPlayers) setChoice({ whole, forPlayers });
    else save(whole);
  }
  return (
    <>
      <button ref={opener} type="button" class="button" aria-label={of && `${label} ${of}`} onClick={start}>
        <Glyph body={disk} /> {label}
      </button>
      {choice && (
        <div class="whose-copy">
          <p>
            The whole battle goes on exactly where it stopped, but its file tells the dice to come and anything hidden.
            The players’ copy tells neither.
          </p>
          <button ref={safest} type="button" class="button primary" onClick={() => save(choice.forPlayers)}>
            Players’ copy
          </button>
          <button type="button" class="button" onClick={() => save(choice.whole)}>
            Whole battle
          </button>
        </div>
      )}
    </>
  );
}
