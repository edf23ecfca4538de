import type Phaser from 'phaser';

/** A copy of what a game shows. WebGL throws a frame away once it is on the screen, so the frame is drawn again. */
export function photograph({ canvas, renderer, scene }: Phaser.Game) {
  const copy = document.createElement('canvas');
  [copy.width, copy.height] = [canvas.width, canvas.height];
  renderer.preRender();
  scene.render(renderer);
  renderer.postRender();
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  return copy;
}
