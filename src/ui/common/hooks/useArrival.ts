import { useLayoutEffect, useRef } from 'preact/hooks';

const GAME = document.title;

/** Names the tab after a screen, and moves focus to the heading that takes the ref, as loading a new page would. */
export function useArrival(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} · ${GAME}`;
    scrollTo(0, 0);
    heading.current?.focus();
    return () => {
      document.title = GAME;
    };
  }, [title]);
  return heading;
}
