import { useEffect, useRef } from 'preact/hooks';
import './pictures.css';

interface PaintedProps {
  class: string;
  /** Two pictures with one name are the same. */
  name: string;
  /** Given the size in device pixels. */
  paint: (width: number, height: number) => OffscreenCanvas;
}

const RESIZE_PAUSE_MS = 120;
const MOST_PIXEL_RATIO = 2;
/** Each picture at the size it last had. */
const kept = new Map<string, OffscreenCanvas>();

/** A picture that is painted to fit whatever box the style sheet gives it, so it is always sharp. */
export function Painted({ class: className, name, paint }: PaintedProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    let task: ReturnType<typeof setTimeout> | undefined;
    const show = () => {
      const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
      if (!width || !height) return;
      const last = kept.get(name);
      const picture = last?.width === width && last.height === height ? last : paint(width, height);
      kept.set(name, picture);
      Object.assign(canvas, { width, height }).getContext('2d')?.drawImage(picture, 0, 0);
    };
    const observer = new ResizeObserver(() => {
      clearTimeout(task);
      task = setTimeout(show, task ? RESIZE_PAUSE_MS : 0);
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      clearTimeout(task);
    };
  }, [name]);
  return <canvas ref={ref} class={`painted ${className}`} />;
}
