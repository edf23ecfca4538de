import { creatureOf } from '../../art/creatures/catalogue';
import type { Creature, Seat } from '../../art/creatures/creature';
import type { Appearance } from '../../art/figures/appearance';
import { gestureOf, type Model, type Staging } from '../../art/figures/model';
import { statureOf } from '../../art/figures/pictures/boardFigure';
import { type Attitude, modelIn } from '../../art/figures/pictures/sitting';
import { steering } from '../../art/figures/posing/poses';
import { offset } from '../../art/geometry';
import { arch, lerp } from '../../art/numbers';
import { type Point, project, type Spot } from '../../art/projection';
import type { Frame } from './frame';

/** A seat on a mount, or with no seat, a carrier's shoulder. */
export interface Perch {
  on: Placement;
  seat: number | null;
}

/** A mount has to fit about one cell, so its riders are drawn smaller than life. */
const RIDER_SIZE = 0.76;
const HOP_PX = 26;
const SHOULDER = { x: -30, y: -34 };

/** Where a figure is and how it is posed, whether it stands by itself or goes with another. It draws nothing. */
export class Placement {
  /** Sorts as if on this storey, where that is not the one it is on. */
  sortStorey: number | undefined;
  /** For a vehicle, the way that its guns point. */
  facing: 1 | -1 = 1;
  heading = 0;
  missing: readonly number[] = [];
  trappings: Pick<Staging, 'enveloped' | 'laden'> = {};
  buried = 0;
  /** On its way into a seat or out of one, from this many pixels off. */
  hop: { from: Point; progress: number } | undefined;
  perch: Perch | undefined;
  readonly travels: Creature['travels'];
  protected readonly riders = new Set<Placement>();
  protected wingbeat = 0;
  private ownSpot: Spot = { x: 0, y: 0, storey: 0 };
  private posed: { key: string; attitude: Attitude; model: Model } | undefined;
  private changed = true;

  constructor(
    protected readonly appearance: Appearance,
    public frame: Frame,
  ) {
    this.travels = creatureOf(appearance.look)?.travels;
  }

  /** To be called after any change. */
  refresh() {
    this.changed = true;
    for (const rider of this.riders) rider.refresh();
  }

  get spot(): Spot {
    return this.perch?.on.spot ?? this.ownSpot;
  }

  set spot(spot: Spot) {
    this.ownSpot = spot;
  }

  /** Whoever gets down is left where it was carried to. */
  perchOn(perch: Perch | undefined) {
    this.ownSpot = this.spot;
    this.perch?.on.riders.delete(this);
    this.perch?.on.refresh();
    this.perch = perch;
    perch?.on.riders.add(this);
    (perch?.on ?? this).refresh();
  }

  /** Riders turn with a beast, and with a vehicle that is `steered`. */
  turn(facing: 1 | -1, steered = false) {
    const carries = steered || (facing !== this.facing && this.travels !== 'driving');
    this.facing = facing;
    if (carries) for (const rider of this.riders) rider.turn(facing);
  }

  get chest() {
    return this.toWorld(this.model.chest);
  }

  get head() {
    return this.toWorld(this.model.head);
  }

  get top() {
    return this.toWorld({ x: 0, y: this.model.top });
  }

  /** The highest point of it and all that it carries. */
  get summit(): Point {
    return [...this.riders].map(({ summit }) => summit).reduce((a, b) => (b.y < a.y ? b : a), this.top);
  }

  /** The tip of a weapon, or the fist or the mouth if there is none. */
  tipOf(weapon: number | null) {
    return this.toWorld(this.model.tipOf(weapon));
  }

  /** The point that the body is drawn about. A rider does not lunge or reel out of its seat. */
  get feet(): Point {
    const { perch, hop } = this;
    const { x, y } = perch ? this.heldAt(perch.on) : project(this.spot);
    const { shift = { x: 0, y: 0 } } = perch ? {} : this.frame;
    if (!hop) return { x: x + shift.x, y: y + shift.y };
    const { from, progress } = hop;
    return { x: x + lerp(from.x, 0, progress), y: y + lerp(from.y, 0, progress) - arch(progress) * HOP_PX };
  }

  /** Its place among those in its cell: 0 for one on the floor, and more for each that it carries, back to front. */
  get layer(): number {
    const { perch, seat } = this;
    if (!perch) return 0;
    const behind = seat ? (perch.on.model.seats ?? []).filter(({ order }) => order < seat.order).length : 0;
    return perch.on.layer + 1 + behind;
  }

  protected get storey(): number {
    return this.perch?.on.storey ?? this.sortStorey ?? this.spot.storey;
  }

  /** A ripperjack that is wrapped round a head is drawn as a part of its victim. */
  protected get clings() {
    return this.appearance.look.species === 'ripperjack' && Boolean(this.perch?.on.trappings.enveloped);
  }

  protected get opacity(): number {
    if (this.clings || this.seat?.posture === 'inside' || this.perch?.on.buried) return 0;
    return (this.frame.opacity ?? 1) * (this.perch?.on.frame.opacity ?? 1);
  }

  protected get stature() {
    return statureOf(this.appearance, this.frame.pose) * (this.seat ? RIDER_SIZE : 1);
  }

  protected get flip(): number {
    if (this.travels === 'driving') return 1;
    if (this.perch && !this.seat) return this.perch.on.flip;
    return this.frame.reversed ? -this.facing : this.facing;
  }

  protected get model(): Model {
    return this.current.model;
  }

  protected get attitude() {
    return this.current.attitude;
  }

  /** The same for any two moments that look alike. */
  protected get poseKey() {
    return this.current.key;
  }

  private get seat(): Seat | undefined {
    const { perch } = this;
    return perch && perch.seat !== null ? perch.on.model.seats?.[perch.seat] : undefined;
  }

  private heldAt(carrier: Placement): Point {
    const { seat, model, stature, flip } = this;
    if (seat) return carrier.toWorld(seat);
    const { x, y } = this.clings
      ? carrier.head
      : carrier.toWorld(offset(carrier.model.chest, 0, SHOULDER.x, SHOULDER.y));
    // A doll folds at the hips, which its pose puts at its origin. Anything else is held by its middle.
    const middle = creatureOf(this.appearance.look) ? model.chest : { x: 0, y: 0 };
    return { x: x - middle.x * stature * flip, y: y - middle.y * stature };
  }

  private get current() {
    if (this.posed && !this.changed) return this.posed;
    const { appearance, travels, perch, seat, buried } = this;
    const { thrown } = this.frame;
    // A driver with nothing else to do has both hands on the wheel or the reins.
    const steers = perch?.seat === 0 && this.frame.idle;
    const held = steers ? [] : this.frame.held;
    const absent = thrown === undefined ? this.missing : [...this.missing, thrown];
    const gesture = gestureOf(this.frame.pose);
    if (travels === 'flying' && !gesture.slump) gesture.phase = this.wingbeat;
    const pose = { ...(steers ? steering(this.frame.pose) : this.frame.pose), gesture };
    const staging: Staging = {
      ...this.trappings,
      ...(perch && { posture: seat?.posture ?? 'shouldered' }),
      ...(travels === 'driving' && { heading: this.heading, trained: this.facing }),
      buried,
    };
    const key = JSON.stringify([creatureOf(appearance.look) ? gesture : [held, pose, absent], staging, Boolean(seat)]);
    const attitude = { held, absent, pose, staging };
    if (key !== this.posed?.key) this.posed = { key, attitude, model: modelIn(appearance, attitude) };
    this.changed = false;
    return this.posed;
  }

  private toWorld({ x, y }: Point): Point {
    const { feet, stature, flip } = this;
    return { x: feet.x + x * stature * flip, y: feet.y + y * stature };
  }
}
