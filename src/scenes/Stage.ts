import type Phaser from 'phaser';
import { type Point, project } from '../art/projection';
import { showsPrize } from '../art/props/onBoard';
import type { BattleEvent } from '../battle/events';
import { levelOf, type Setup } from '../battle/setup';
import type { FighterId, World } from '../battle/world';
import { type Hover, NO_OVERLAY, type Overlay } from '../present/guide/guidance';
import { animate } from './acts/animations';
import type { Scenery } from './acts/moment';
import { CameraRig } from './camera/CameraRig';
import { boundsInSight, sightOf } from './camera/sight';
import { Effects } from './effects/Effects';
import { Troupe } from './figures/Troupe';
import { Lookout } from './Lookout';
import { OverlayLayer } from './overlays/OverlayLayer';
import { Pacer } from './pacer';
import { heightAt, pick } from './picking';
import { TerrainLayer } from './terrain/TerrainLayer';
import { swing } from './turning/swing';
import { Turntable } from './turning/Turntable';
import { Viewpoint } from './Viewpoint';

/** A lull this long is used to bake the next views, so that a turn need not wait for them. */
const LULL_MS = 1500;
/** Longer than the gap between two of the computer's commands. */
const BREATH_MS = 120;

/** A rush that lasts this long is a blur, of which the page is shown only a glimpse as often. */
const GLIMPSE_MS = 400;

/** The longest that play waits for a changed piece to be drawn. */
const SWAP_MS = 500;
/** A door or a breach is painted in less than this. */
const PATIENCE_MS = 800;

function sceneryOf(setup: Setup) {
  const level = levelOf(setup);
  return showsPrize(setup) ? level : { ...level, file: { ...level.file, prize: [] } };
}

const circumstancesOf = ({ terrain, terms }: World) => ({ terrain, conditions: terms.conditions });

/** The board on screen. It plays events, draws what it is told to, and says what is at a point. */
export class Stage {
  readonly pacer = new Pacer();
  readonly rig: CameraRig;
  readonly view: Viewpoint;
  /** Called after each frame's motion, so that labels can follow the figures. */
  onFrame = () => {};

  private readonly terrainLayer: TerrainLayer;
  private readonly overlays: OverlayLayer;
  private readonly lookout: Lookout;
  private readonly turntable: Turntable;
  readonly scenery: Scenery;
  private overlay = NO_OVERLAY;
  private topStorey: number;
  private eventsPlaying = 0;
  private quietMs = 0;
  private rushedMs = 0;
  private unglimpsedMs = 0;
  private staleMs = 0;
  /** The clock of the lamps and liquids, which stops under reduced motion. */
  private ambientMs = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    setup: Setup,
    private world: World,
  ) {
    const { pacer } = this;
    const view = new Viewpoint(world.terrain);
    this.view = view;
    const troupe = new Troupe(scene, pacer, setup, view);
    troupe.cast(world);
    this.rig = new CameraRig(scene.cameras.main, view, pacer);
    this.terrainLayer = new TerrainLayer(scene, sceneryOf(setup), circumstancesOf(world));
    this.overlays = new OverlayLayer(scene, view, troupe.figures);
    const effects = new Effects(scene, pacer, view, troupe.figures, setup);
    this.scenery = { troupe, pacer, view, rig: this.rig, effects, silent: false };
    this.topStorey = world.terrain.storeys - 1;
    this.lookout = new Lookout(this.scenery, this.terrainLayer);
    this.turntable = new Turntable({
      view,
      rig: this.rig,
      terrainLayer: this.terrainLayer,
      heightAt: (point) => heightAt(this.pickable, point),
      turnWith: (step, cut) => this.turnWith(step, cut),
    });
  }

  /** The first screenful has been drawn. */
  get ready() {
    return this.terrainLayer.ready;
  }

  /** And it has been drawn again to suit the zoom. */
  get sharp() {
    return this.terrainLayer.sharp && !this.scenery.troupe.wardrobe.behind;
  }

  /** Changed scenery has been so long in the painting that it wants a word of explanation. */
  get stale() {
    return this.staleMs > PATIENCE_MS;
  }

  /** Events are being shown with no animation. */
  get rushing() {
    return this.pacer.instant && this.quietMs < BREATH_MS;
  }

  /** They have gone by so for a while, and the camera has given up following them. */
  get blurred() {
    return this.rushedMs > GLIMPSE_MS;
  }

  /** Jumps to a world, with no animation. */
  show(world: World) {
    this.world = world;
    this.scenery.attack = undefined;
    this.scenery.deed = undefined;
    this.scenery.spotted = undefined;
    this.scenery.burstAt = undefined;
    this.restage(world);
    this.scenery.troupe.show(world);
    this.scenery.effects.lingering.show(world);
  }

  async play(event: BattleEvent, after: World) {
    // Events can follow one another with no frame between them.
    this.turntable.advance(!this.eventsPlaying);
    this.eventsPlaying++;
    this.quietMs = 0;
    const cue = { scenery: this.scenery, before: this.world, after };
    this.restage(after);
    const retiled = cue.before.terrain.pieces !== after.terrain.pieces && this.showRetiling(cue.before, after);
    await animate(event, cue);
    if (retiled) await retiled;
    this.eventsPlaying--;
    this.world = after;
  }

  showOverlay(overlay: Overlay) {
    const { troupe } = this.scenery;
    const { aim, actor } = overlay;
    this.overlay = overlay;
    if (aim && actor !== undefined) troupe.figures[actor].face(troupe.figures[aim.target].spot);
    this.overlays.show(overlay, this.topStorey);
  }

  /** What the player is pointing at, which is kept in sight. */
  setHover(hover: Hover) {
    this.lookout.hover = hover;
  }

  pickAt(onScreen: Point): Hover {
    return pick(this.pickable, this.overlay, this.rig.toPicture(onScreen));
  }

  /** A quarter turn, clockwise for 1. It waits for the new view to be drawn, and for the event in play to end. */
  turnView(step: 1 | -1) {
    return this.turntable.turn(step);
  }

  setCutaway(topStorey: number) {
    this.topStorey = topStorey;
    this.terrainLayer.setCutaway(topStorey);
    this.showOverlay(this.overlay);
  }

  /** In the picture's own pixels. */
  pointOf(id: FighterId, part: 'foot' | 'chest' | 'top') {
    const figure = this.scenery.troupe.figures[id];
    return part === 'foot' ? project(figure.spot) : figure[part];
  }

  /** Once the camera is aimed, sets the painters going ahead of the first frame, which is long with painting figures. */
  orderScenery() {
    this.terrainLayer.update(this.ambientMs);
  }

  update(elapsed: number) {
    if (!this.pacer.calm) this.ambientMs += elapsed;
    this.pacer.advance(elapsed);
    this.rig.advance(elapsed);
    this.turntable.advance(!this.eventsPlaying);
    // One slow frame is no sign that the events have stopped.
    this.quietMs = this.eventsPlaying || this.scenery.silent ? 0 : this.quietMs + Math.min(elapsed, BREATH_MS / 3);
    this.rushedMs = this.rushing ? this.rushedMs + elapsed : 0;
    this.rig.outrun = this.blurred;
    if (this.quietMs > LULL_MS) this.terrainLayer.anticipateTurns();
    this.terrainLayer.update(this.ambientMs);
    this.staleMs = this.terrainLayer.stale ? this.staleMs + elapsed : 0;
    const sight = boundsInSight(sightOf(this.scene));
    if (!this.scenery.silent) this.lookout.update(this.world, this.overlay, this.topStorey, sight);
    this.scenery.effects.lingering.draw(this.ambientMs, this.topStorey, sight);
    this.unglimpsedMs = this.blurred && this.unglimpsedMs < GLIMPSE_MS ? this.unglimpsedMs + elapsed : 0;
    if (!this.unglimpsedMs) this.onFrame();
    // What follows the frame may have moved the camera.
    this.scenery.troupe.draw(boundsInSight(sightOf(this.scene)));
  }

  destroy() {
    this.pacer.skip();
    this.turntable.release();
    this.scenery.troupe.destroy();
    this.scenery.effects.destroy();
    this.terrainLayer.destroy();
  }

  /** Keeps up with the fighters that the GM adds, the terrain and the light. */
  private restage(world: World) {
    this.scenery.troupe.cast(world);
    this.view.terrain = world.terrain;
    this.terrainLayer.follow(circumstancesOf(world));
  }

  /** Ends once the new pieces are up, so that nobody walks through a door that still looks shut. */
  private showRetiling(before: World, after: World) {
    this.scenery.effects.demolish(before.terrain, after.terrain, this.topStorey);
    return Promise.race([this.terrainLayer.swapped(), this.pacer.play(SWAP_MS)]);
  }

  private get pickable() {
    return { world: this.world, view: this.view, troupe: this.scenery.troupe, topStorey: this.topStorey };
  }

  private turnWith(step: 1 | -1, cut: () => void) {
    const { troupe, effects, attack } = this.scenery;
    if (!this.pacer.calm) swing(this.scene.game, step, this.rig.toScreen(this.rig.middle));
    troupe.carryThrough(this.world, cut);
    if (attack && attack.type !== 'caught') troupe.figures[attack.fighter].face(troupe.figures[attack.target].spot);
    this.showOverlay(this.overlay);
    effects.viewTurned();
  }
}
