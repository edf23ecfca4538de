import { useState } from 'preact/hooks';
import { useOnce } from '../../common/hooks/useOnce';

/** Slow work that reports in place, since a toast would be behind its dialog. */
export function useErrand() {
  const [news, setNews] = useState({ text: '', tone: 'note' });
  const once = useOnce();
  const run = (doing: string, work: () => Promise<unknown>, done = '') =>
    once(async () => {
      setNews({ text: doing, tone: 'note' });
      await work().then(
        () => setNews({ text: done, tone: 'good' }),
        (error: Error) => setNews({ text: error.message || error.name, tone: 'bad' }),
      );
    });
  const report = (
    <p class={news.tone} role="status">
      {news.text}
    </p>
  );
  return { run, report };
}
