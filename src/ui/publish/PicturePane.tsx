import disk from 'icon:save-arrow';
import { useEffect, useState } from 'preact/hooks';
import { Choices } from '../common/controls/Choices';
import { CopyIcon } from '../common/controls/CopyIcon';
import { download } from '../common/download';
import { Glyph } from '../common/Icon';
import { changeSettings, settings } from '../settings';
import { type Picture, type Sitting, takePicture } from './takePicture';

const STYLES = [
  { value: 'isometric', name: 'Isometric' },
  { value: 'plan', name: 'Flat plan' },
] as const;

const TIMES = [
  { value: false, name: 'As reported' },
  { value: true, name: 'As on screen' },
];

interface PicturePaneProps extends Omit<Sitting, 'moment'> {
  /** The moment at which the report stops, and the one that the board behind the dialog is at. */
  end: number;
  onScreen: number;
}

export function PicturePane({ end, onScreen, ...subject }: PicturePaneProps) {
  const [followsScreen, setFollowsScreen] = useState(false);
  const sitting = { ...subject, moment: followsScreen ? onScreen : end };
  const style = settings.value.picture;
  const [picture, setPicture] = useState<Picture & { address: string }>();
  const [news, setNews] = useState<{ text: string; good?: boolean }>();
  const wanted = [style, sitting.moment, sitting.audience].join();
  const [taken, setTaken] = useState('');
  // A picture for the last audience must not be on offer for even a frame.
  const shown = taken === wanted ? picture : undefined;

  useEffect(() => {
    const stop = new AbortController();
    setNews(undefined);
    takePicture(sitting, style, stop.signal).then(
      (fresh) => {
        if (stop.signal.aborted) return;
        setPicture({ ...fresh, address: URL.createObjectURL(fresh.png) });
        setTaken(wanted);
      },
      (error) => stop.signal.aborted || setNews({ text: `The board could not be drawn: ${error.message}` }),
    );
    return () => stop.abort();
  }, [wanted]);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.address), [picture]);

  async function copy({ png }: Picture) {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
      setNews({ text: 'Copied.', good: true });
    } catch {
      setNews({ text: 'The browser would not copy it. Save it instead.' });
    }
  }
  return (
    <section class="picture" aria-label="Picture">
      <div class="options">
        <Choices
          label="Picture"
          options={STYLES}
          value={style}
          onChange={(next) => changeSettings({ picture: next })}
        />
        {end !== onScreen && (
          <Choices label="Moment" options={TIMES} value={followsScreen} onChange={setFollowsScreen} />
        )}
        {shown && (
          <a href={shown.address} target="_blank" rel="noreferrer">
            Full size
          </a>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <figure aria-label="The board" aria-busy={!shown} tabIndex={0}>
        {shown ? <img src={shown.address} alt={shown.caption} /> : !news && <p class="display">Drawing the board…</p>}
      </figure>
      <footer>
        <button type="button" class="button" disabled={!shown} onClick={() => shown && copy(shown)}>
          <CopyIcon /> Copy picture
        </button>
        <button
          type="button"
          class="button"
          disabled={!shown}
          onClick={() => shown && download(shown.caption, 'png', shown.png)}
        >
          <Glyph body={disk} /> Save PNG
        </button>
        <p role="status" class={news?.good ? 'good' : 'bad'}>
          {news?.text}
        </p>
      </footer>
    </section>
  );
}
