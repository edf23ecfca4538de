import type Phaser from 'phaser';
import type { Appearance } from '../../art/figures/appearance';
import { blend } from '../../art/figures/posing/skeleton';
import type { Bounds } from '../../art/geometry';
import { TAU } from '../../art/numbers';
import { type Point, project, type Spot } from '../../art/projection';
import type { Pacer } from '../pacer';
import { type Bearing, bearingOf, type FigureState } from './bearing';
import type { Clip, Frame } from './frame';
import { type Lot, sameLot } from './lots';
import { type Prominence, Puppet } from './Puppet';
import type { Wardrobe } from './Wardrobe';

/** An upright figure passes through one pose on its way back to rest, so that it does not snap there. */
const EASE_MS = 110;
const HOP_MS = 240;
const DIG = { ms: 300, frames: 5 };

/** A puppet with a state, which plays one clip and makes one journey at a time. */
export class Performer {
  protected readonly puppet: Puppet;
  protected state: FigureState = { held: [], missing: [], marks: [], stance: 'standing' };
  protected bearing: Bearing;
  private watch: number | null = null;
  /** Counted so that an animation can tell when a later one, or `show` or `place`, has taken over from it. */
  private acts = 0;
  private journeys = 0;
  private resting = true;
  private digs = 0;
  private lot: Lot | undefined;
  /** Set while it dives or erupts. */
  digging: Promise<void> | undefined;

  constructor(
    scene: Phaser.Scene,
    wardrobe: Wardrobe,
    protected readonly pacer: Pacer,
    readonly appearance: Appearance,
  ) {
    this.bearing = bearingOf(appearance, this.state, null);
    this.puppet = new Puppet(scene, wardrobe, pacer, appearance, this.bearing.rest);
  }

  get spot(): Spot {
    return this.puppet.spot;
  }

  get chest(): Point {
    return this.puppet.chest;
  }

  get top(): Point {
    return this.puppet.top;
  }

  /** For whatever is drawn on the figure. */
  get outline(): Pick<Puppet, 'feet' | 'chest' | 'head' | 'top' | 'facing' | 'order' | 'layer' | 'summit'> {
    return this.puppet;
  }

  draw(sight: Bounds) {
    this.puppet.draw(sight);
  }

  place(spot: Spot) {
    this.journeys++;
    this.moveTo(spot);
  }

  show(state: FigureState) {
    this.acts++;
    this.adopt(state);
    this.wear(this.bearing.rest);
  }

  /** Changes what it carries and suffers, and lets any clip play on. */
  refit(change: Omit<FigureState, 'stance'>) {
    const state = { ...this.state, ...change };
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.adopt(state);
    if (this.resting) this.wear(this.bearing.rest);
  }

  /** It is seen to change seats, to dive and to erupt, unless the change is `sudden`. */
  accept(lot: Lot, carrier: Performer | undefined, sudden: boolean) {
    const { puppet, lot: had } = this;
    const { seat, unspotted, laden, enveloped, burrowed } = lot;
    const moves = carrier?.puppet !== puppet.perch?.on || seat !== (puppet.perch?.seat ?? null);
    if (!sudden && !moves && had && sameLot(lot, had)) return;
    this.lot = lot;
    Object.assign(puppet, { unspotted, trappings: { laden, enveloped } });
    if (moves) {
      this.spring(() => puppet.perchOn(carrier && { on: carrier.puppet, seat }));
      if (carrier) puppet.turn(carrier.puppet.facing);
    }
    if (sudden) puppet.hop = undefined;
    if (sudden || burrowed !== had?.burrowed) this.dig(burrowed, sudden);
    puppet.refresh();
  }

  hopTo(spot: Spot) {
    return this.spring(() => this.place(spot));
  }

  /** Kneels behind a gun, or for null gets up again. */
  watchWith(weapon: number | null) {
    if (weapon === this.watch) return;
    this.watch = weapon;
    this.adopt(this.state);
    this.relax();
  }

  /** Leaves a held pose. Whoever is not upright is left to finish falling. */
  relax() {
    const { frame } = this.puppet;
    if (this.bearing.upright) this.perform(1, () => frame);
  }

  /** Faces a spot, unless it is straight up or down the screen, and gives the way to it in pixels. */
  face(spot: Spot): Point {
    const heading = this.headingTo(spot);
    if (Math.abs(heading.x) > 1) this.puppet.turn(heading.x > 0 ? 1 : -1);
    this.puppet.refresh();
    return heading;
  }

  /** Turns the whole body and its riders, where `face` would turn no more of a vehicle than its guns. */
  steer(spot: Spot) {
    const { puppet } = this;
    const [x, y] = [spot.x - this.spot.x, spot.y - this.spot.y];
    if (x || y) puppet.heading = (Math.round((Math.atan2(y, x) / TAU) * 8) + 8) % 8;
    const heading = this.face(spot);
    puppet.turn(puppet.facing, true);
    return heading;
  }

  /** The spot one cell before its nose. */
  get ahead(): Spot {
    const { x, y, storey } = this.spot;
    const turn = (this.puppet.heading / 8) * TAU;
    return { x: x + Math.cos(turn), y: y + Math.sin(turn), storey };
  }

  get drives() {
    return this.puppet.travels === 'driving';
  }

  setVisible(visible: boolean) {
    if (visible === this.puppet.visible) return;
    this.puppet.visible = visible;
    this.puppet.refresh();
  }

  setProminence(prominence: Prominence) {
    if (prominence === this.puppet.prominence) return;
    this.puppet.prominence = prominence;
    this.puppet.refresh();
  }

  /** As visible and as prominent as another. */
  showLike({ puppet }: Performer) {
    this.setVisible(puppet.visible);
    this.setProminence(puppet.prominence);
  }

  hitTest(point: Point): boolean {
    return this.puppet.contains(point);
  }

  destroy() {
    this.acts++;
    this.journeys++;
    this.puppet.destroy();
  }

  protected adopt(state: FigureState) {
    this.state = state;
    this.puppet.missing = state.missing;
    this.bearing = bearingOf(this.appearance, state, this.watch);
  }

  protected headingTo(spot: Spot): Point {
    const [here, there] = [project(this.spot), project(spot)];
    return { x: there.x - here.x, y: there.y - here.y };
  }

  protected moveTo(spot: Spot, sortStorey?: number) {
    this.puppet.spot = spot;
    this.puppet.sortStorey = sortStorey;
    this.puppet.refresh();
  }

  /** Plays a movement that ends exactly on `to`, and yields to a later one. */
  protected journey(duration: number, to: Spot, move: (progress: number) => void) {
    const journey = ++this.journeys;
    return this.pacer.play(duration, (progress) => {
      if (journey !== this.journeys) return;
      move(progress);
      if (progress === 1) this.moveTo(to);
    });
  }

  /** Plays a clip, keeps its last frame for `hold`, and comes to rest. The promise is of the clip alone. */
  protected perform(duration: number, clip: Clip, hold = 0) {
    const act = ++this.acts;
    const whole = duration + hold + (this.bearing.upright ? EASE_MS : 0);
    this.pacer.play(whole, (progress) => {
      if (act !== this.acts) return;
      if (progress === 1) return this.wear(this.bearing.rest);
      const frame = clip(Math.min(1, (progress * whole) / duration));
      const eased = (progress * whole - duration - hold) / EASE_MS;
      this.wear(eased > 0 ? this.easing(frame, 1 - eased) : frame);
    });
    return this.pacer.play(duration);
  }

  /** Covers a sudden `move` with a hop from where it was. */
  private spring(move: () => void) {
    const { puppet } = this;
    const { x, y } = puppet.chest;
    puppet.hop = undefined;
    move();
    const hop = { from: { x: x - puppet.chest.x, y: y - puppet.chest.y }, progress: 0 };
    puppet.hop = hop;
    return this.pacer.play(HOP_MS, (progress) => {
      hop.progress = progress;
      if (progress === 1 && puppet.hop === hop) puppet.hop = undefined;
      puppet.refresh();
    });
  }

  private dig(down: boolean, sudden: boolean) {
    const dig = ++this.digs;
    const show = (progress: number) => {
      if (dig !== this.digs) return;
      this.puppet.buried = Math.round((down ? progress : 1 - progress) * DIG.frames) / DIG.frames;
      this.puppet.refresh();
      if (progress === 1) this.digging = undefined;
    };
    if (sudden || this.pacer.instant) show(1);
    else this.digging = this.pacer.play(DIG.ms, show);
  }

  private easing({ pose, held, shift = { x: 0, y: 0 } }: Frame, left: number): Frame {
    const { rest } = this.bearing;
    return { ...rest, held, pose: blend(pose, rest.pose, 0.6), shift: { x: shift.x * left, y: shift.y * left } };
  }

  private wear(frame: Frame) {
    this.resting = frame === this.bearing.rest;
    this.puppet.frame = frame;
    this.puppet.refresh();
  }
}
