import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useGallery } from '../context';
import { DiceTray } from './log/DiceTray';

/** The part of the board that no panel covers, which the camera is told of. */
export function Window({ children }: { children: ComponentChildren }) {
  const gallery = useGallery();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const tell = () => {
      gallery.window.value = element.getBoundingClientRect();
    };
    const observer = new ResizeObserver(tell);
    observer.observe(element);
    tell();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="window" ref={ref}>
      <DiceTray />
      {children}
    </div>
  );
}
