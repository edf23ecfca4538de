import Phaser from 'phaser';
import { PALETTE } from '../art/paint';
import type { Setup } from '../battle/setup';
import type { World } from '../battle/world';
import { drawOnChange } from './drawOnChange';
import { photograph } from './photograph';
import { unifyQuads } from './quads';
import { Stage } from './Stage';

/** A phone is drawn at its full density; a very large, dense screen at no more pixels than this. */
const MAX_CANVAS_PIXELS = 3840 * 2400;
/** A frame after a stall should not swallow an animation. */
const MAX_STEP_MS = 100;

/** A browser allows a page only a few contexts, and keeps their memory until it happens to collect them. */
const release = (gl?: WebGLRenderingContext | null) => gl?.getExtension('WEBGL_lose_context')?.loseContext();

/** Emulated WebGL is several times slower than Canvas. `?renderer=webgl` or `?renderer=canvas` overrides the choice. */
function wantsWebGl() {
  const asked = new URLSearchParams(location.search).get('renderer');
  if (asked) return asked === 'webgl';
  const gl = new OffscreenCanvas(1, 1).getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const driver = gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  release(gl);
  return Boolean(gl) && !/swiftshader|llvmpipe|software/i.test(driver);
}

/** Starts Phaser inside an element, and keeps its canvas the size of that element in device pixels. */
export async function openStage(parent: HTMLElement, setup: Setup, world: World) {
  const scene = await new Promise<Phaser.Scene>((created) => {
    new Phaser.Game({
      type: wantsWebGl() ? Phaser.WEBGL : Phaser.CANVAS,
      parent,
      // Phaser would reuse an earlier game's, with all that was listening to it.
      canvas: document.createElement('canvas'),
      backgroundColor: PALETTE.void,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      fps: { smoothStep: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false, resizeInterval: Number.POSITIVE_INFINITY },
      render: { antialiasGL: false },
      scene: {
        create(this: Phaser.Scene) {
          created(this);
        },
      },
    });
  });
  unifyQuads(scene);
  const stage = new Stage(scene, setup, world);
  const { canvas } = scene.game;

  let measuredDensity = 0;
  const matchParent = () => {
    const [width, height] = [parent.clientWidth || 2, parent.clientHeight || 2];
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
    measuredDensity = devicePixelRatio;
    scene.scale.resize(Math.round(width * density), Math.round(height * density));
    stage.rig.resize(width, height, density);
  };
  const observer = new ResizeObserver(matchParent);
  observer.observe(parent);
  matchParent();

  scene.events.on(Phaser.Scenes.Events.UPDATE, (_: number, elapsed: number) => {
    // A window that moves to another screen changes its density without changing its size.
    if (devicePixelRatio !== measuredDensity) matchParent();
    stage.update(Math.min(elapsed, MAX_STEP_MS));
  });

  let open = true;
  let loading = true;
  const loaded = () => {
    loading = false;
  };
  stage.ready.then(loaded, loaded);
  if (scene.game.renderer.type === Phaser.CANVAS)
    drawOnChange(scene, {
      loads: () => open && loading,
      mayBeStill: () => open && stage.pacer.calm,
      rushes: () => open && stage.rushing,
    });

  const pressed = new Set<number>();
  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'pointerleave'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      pressed[type === 'pointerdown' ? 'add' : 'delete'](pointerId);
      stage.rig.gripped = pressed.size > 0;
    });
  }

  const close = () => {
    open = false;
    observer.disconnect();
    scene.events.off(Phaser.Scenes.Events.UPDATE);
    stage.destroy();
    const { gl } = scene.game.renderer as Partial<Phaser.Renderer.WebGL.WebGLRenderer>;
    scene.game.events.once(Phaser.Core.Events.DESTROY, () => queueMicrotask(() => release(gl)));
    scene.game.destroy(true);
  };
  return { stage, canvas, close, photograph: () => photograph(scene.game) };
}
