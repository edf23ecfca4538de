import { useEffect, useRef } from 'preact/hooks';

interface SwatchProps {
  picture: CanvasImageSource;
  /** The part of the picture to show, if not all of it: left, top, width and height. */
  crop?: readonly [number, number, number, number];
}

const SIDE = 96;

export function Swatch({ picture, crop }: SwatchProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const brush = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    brush.reset();
    if (!crop) return brush.drawImage(picture, 0, 0, SIDE, SIDE);
    const [, , width, height] = crop;
    const scale = SIDE / Math.max(width, height);
    brush.imageSmoothingEnabled = scale < 2;
    brush.drawImage(picture, ...crop, (SIDE - width * scale) / 2, SIDE - height * scale, width * scale, height * scale);
  }, [picture, crop?.join()]);
  return <canvas ref={canvas} class="map-swatch" width={SIDE} height={SIDE} />;
}
