import './publish.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Block } from '../../present/report/post';
import { FORMAT_NAMES } from '../../present/wording';
import { Choices } from '../common/controls/Choices';
import { CopyIcon } from '../common/controls/CopyIcon';
import { changeSettings, settings } from '../settings';
import { PostPreview } from './PostPreview';

const MARKUPS = (['bbcode', 'markdown', 'text'] as const).map((value) => ({ value, name: FORMAT_NAMES[value] }));
const VIEWS = [
  { value: false, name: 'Preview' },
  { value: true, name: 'Source' },
];

interface PostPaneProps {
  post: readonly Block[];
  /** In the markup that the settings name. */
  text: string;
  /** The preview goes back to its top when this changes. */
  subject: string;
  /** More options. */
  children?: ComponentChildren;
}

export function PostPane({ post, text, subject, children }: PostPaneProps) {
  const { markup, reportDice: dice } = settings.value;
  const [showsSource, setShowsSource] = useState(false);
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const source = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (attempt?.copied === false) source.current?.select();
  }, [attempt]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, copied: true });
    } catch {
      setShowsSource(true);
      setAttempt({ text, copied: false });
    }
  }
  return (
    <section class="report" aria-label="Report">
      <div class="options">
        <Choices
          label="Markup"
          options={MARKUPS}
          value={markup}
          onChange={(next) => changeSettings({ markup: next })}
        />
        <label>
          <input type="checkbox" checked={dice} onChange={() => changeSettings({ reportDice: !dice })} /> Dice
        </label>
        {children}
        <Choices label="Show" options={VIEWS} value={showsSource} onChange={setShowsSource} />
      </div>
      {showsSource ? (
        <textarea ref={source} aria-label="Source" readOnly value={text} />
      ) : (
        <PostPreview key={subject} post={post} />
      )}
      <footer>
        <button type="button" class="button primary" onClick={copy}>
          <CopyIcon /> Copy report
        </button>
        <p role="status" class={attempt?.copied ? 'good' : 'bad'}>
          {attempt?.text === text &&
            (attempt.copied ? 'Copied.' : 'The browser would not copy it. It is selected, to copy by hand.')}
        </p>
        <p class="note">{text.length.toLocaleString('en-GB')} characters</p>
      </footer>
    </section>
  );
}
