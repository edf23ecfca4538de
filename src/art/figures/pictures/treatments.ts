// Copies of a figure's picture that tell of its state.
import { alpha, line, newBrush, outline, rect, silhouette, tone } from '../../paint';
import type { Sprite } from './cutOut';

/** Drained of light, for a body that is out of the fight. */
export function dimmed({ picture, anchor }: Sprite): Sprite {
  const brush = newBrush(picture.width, picture.height);
  brush.drawImage(picture, 0, 0);
  brush.globalCompositeOperation = 'source-atop';
  rect(brush, 0, 0, picture.width, picture.height, alpha('#141c22', 0.46));
  return { picture: brush.canvas, anchor };
}

/** Dark, solid and barred with shadow, for one whom the enemy has not spotted. An x-ray is bright and hollow. */
export function shrouded({ picture, anchor }: Sprite): Sprite {
  const { width, height } = picture;
  const brush = newBrush(width, height);
  brush.drawImage(picture, 0, 0);
  brush.globalCompositeOperation = 'source-atop';
  rect(brush, 0, 0, width, height, alpha('#2a2866', 0.3));
  for (let y = 0; y < height + width; y += 14)
    line(brush, `M0,${y}L${width},${y - width / 2}`, alpha('#05040f', 0.3), 5);
  brush.globalCompositeOperation = 'source-over';
  outline(brush, 2, '#c9c2ff');
  return { picture: brush.canvas, anchor };
}

/** A see-through copy in one colour, with a bright rim and a trace of the drawing. */
export function xRay({ picture, anchor }: Sprite, colour: string): Sprite {
  const brush = newBrush(picture.width, picture.height);
  const core = newBrush(picture.width, picture.height);
  core.drawImage(picture, 0, 0);
  core.globalCompositeOperation = 'destination-in';
  for (const [x, y] of [
    [3, 0],
    [-3, 0],
    [0, 3],
    [0, -3],
  ])
    core.drawImage(picture, x, y);
  brush.drawImage(silhouette(picture, tone(colour, 0.35)), 0, 0);
  brush.globalCompositeOperation = 'destination-out';
  brush.drawImage(core.canvas, 0, 0);
  core.globalCompositeOperation = 'source-atop';
  rect(core, 0, 0, picture.width, picture.height, alpha(colour, 0.55));
  brush.globalCompositeOperation = 'destination-over';
  brush.globalAlpha = 0.68;
  brush.drawImage(core.canvas, 0, 0);
  return { picture: brush.canvas, anchor };
}
