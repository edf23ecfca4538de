import type Phaser from 'phaser';

export function draw({ renderer, scene }: Phaser.Game) {
  renderer.preRender();
  scene.render(renderer);
  renderer.postRender();
}

/** A copy of what a game shows. WebGL throws a frame away once it is on the screen, so the frame is drawn again. */
export function photograph(game: Phaser.Game) {
  const { canvas } = game;
  const copy = document.createElement('canvas');
  [copy.width, copy.height] = [canvas.width, canvas.height];
  draw(game);
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  return copy;
}
