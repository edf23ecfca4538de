import type Phaser from 'phaser';
import type { Appearance } from '../../art/figures/appearance';
import { type Point, project, type Spot } from '../../art/projection';
import type { Pacer } from '../pacer';
import { type Clip, clipsOf, type FigureState } from './clips';
import { type Prominence, Puppet } from './Puppet';
import { between, durationOf, type Gait, offEdge, storeyToSortOn, upLadder } from './routes';

export type { FigureState, Gait };

const MS = { fire: 200, strike: 260, flinch: 200, collapse: 380, rise: 380, flee: 520, fall: 380, land: 130 };
/** A last pose is held this long, so that the next step or shot follows on without a twitch. */
const LINGER_MS = { step: 50, fire: 280 };
const FLIGHT_PX = 70;

/** A fighter on the board. */
export class Figure {
  private readonly puppet: Puppet;
  private state: FigureState = { held: [], stance: 'standing' };
  private clips: ReturnType<typeof clipsOf>;
  private paces = 0;
  private lastFired: number | undefined;
  /** Counted so that an animation can tell when a later one, or `show` or `place`, has taken over from it. */
  private acts = 0;
  private journeys = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly pacer: Pacer,
    private readonly appearance: Appearance,
  ) {
    this.clips = clipsOf(appearance, this.state);
    this.puppet = new Puppet(scene, appearance, this.clips.rest);
  }

  get spot(): Spot {
    return this.puppet.spot;
  }

  get chest(): Point {
    return this.puppet.chest;
  }

  /** Of the gun last fired, if it is still in hand. It is on target as soon as `fire` has been called. */
  get muzzle(): Point {
    const { held } = this.puppet.frame;
    const guns = held.filter((weapon) => this.appearance.weapons[weapon].kind !== 'melee');
    return this.puppet.tipOf(guns.find((gun) => gun === this.lastFired) ?? guns[0] ?? held[0] ?? null);
  }

  get top(): Point {
    return this.puppet.top;
  }

  place(spot: Spot) {
    this.journeys++;
    this.moveTo(spot);
    this.puppet.refresh();
  }

  show(state: FigureState) {
    this.acts++;
    this.adopt(state);
    this.settle();
  }

  face(towards: Spot) {
    this.turn(towards);
    this.puppet.refresh();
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

  hitTest(point: Point): boolean {
    return this.puppet.contains(point);
  }

  step(to: Spot, gait: Gait): Promise<void> {
    if (gait === 'climb') return this.climb(to);
    const { spot: from, clips } = this;
    const start = this.paces++;
    const clip: Clip = (progress) => {
      if (gait === 'vault') return clips.vault(progress);
      return gait === 'crawl' ? clips.crawl(start + progress) : clips.stride(start + progress, gait === 'run' ? 1 : 0);
    };
    this.turn(to);
    // The wounded lie with the head behind them, so they crawl and come to rest that way round.
    if (gait === 'crawl') this.turn(between(from, to, -1));
    const route = this.journey(to, (progress) => this.moveTo(between(from, to, progress)));
    return this.perform(durationOf(gait, from, to), clip, LINGER_MS.step, route);
  }

  /** Storey -1 is a pit, which leaves the figure gone. */
  async fall(to: Spot): Promise<void> {
    const { spot: from, clips } = this;
    const intoPit = to.storey < 0;
    // A pit is painted on the ground floor, so a figure sorted below that would vanish at once.
    const sortStorey = intoPit ? Math.max(0, from.storey) : storeyToSortOn(to, from);
    const end = intoPit ? { ...to, storey: -0.45 } : to;
    const route = this.journey(to, (progress) => this.moveTo(offEdge(from, end, progress), sortStorey));
    const fading: Clip = (progress) => ({ ...clips.fall(progress), opacity: Math.min(1, (1 - progress) * 2.2) });
    const duration = MS.fall * Math.sqrt(Math.max(1, from.storey - to.storey));
    const flight = duration / (duration + MS.land);
    if (intoPit) {
      this.adopt({ ...this.state, stance: 'gone' });
      return this.perform(duration + MS.land, fading, 0, route);
    }
    const clip: Clip = (progress) => (progress < flight ? clips.fall(progress / flight) : clips.land);
    return this.perform(duration + MS.land, clip, 0, (progress) => route(Math.min(1, progress / flight)));
  }

  fire(towards: Spot, weapon: number): Promise<void> {
    this.lastFired = weapon;
    return this.perform(MS.fire, this.clips.fire(weapon, this.turn(towards)), LINGER_MS.fire);
  }

  /** A `weapon` of null is bare hands. */
  strike(towards: Spot, weapon: number | null): Promise<void> {
    return this.perform(MS.strike, this.clips.strike(weapon, this.turn(towards)));
  }

  flinch(): Promise<void> {
    return this.perform(MS.flinch, this.clips.flinch);
  }

  collapse(stance: 'down' | 'out'): Promise<void> {
    return this.changeStance(stance, MS.collapse, this.clips.collapse(stance));
  }

  rise(): Promise<void> {
    return this.changeStance('standing', MS.rise, this.clips.rise);
  }

  /** Turns tail and fades. */
  flee(): Promise<void> {
    const { clips, puppet } = this;
    const crawls = this.state.stance === 'down';
    const away = puppet.facing > 0 ? -1 : 1;
    if (!crawls) puppet.facing = away;
    return this.changeStance('gone', MS.flee, (progress) => ({
      ...(crawls ? clips.crawl(progress) : clips.stride(progress * 4, 1)),
      shift: { x: away * progress * FLIGHT_PX * (crawls ? 0.4 : 1), y: 0 },
      opacity: 1 - progress ** 2,
      baseOpacity: Math.max(0, 1 - progress * 3),
    }));
  }

  destroy() {
    this.acts++;
    this.journeys++;
    this.puppet.destroy();
  }

  private climb(to: Spot) {
    const { spot: from, clips } = this;
    const ascending = to.storey > from.storey;
    const [lower, upper] = ascending ? [from, to] : [to, from];
    const ladderAt = (progress: number) => upLadder(lower, upper, ascending ? progress : 1 - progress);
    // Up or down, a climber faces the ladder.
    this.puppet.facing = project(upper).x < project(lower).x ? -1 : 1;
    const route = this.journey(to, (progress) => this.moveTo(ladderAt(progress).spot, storeyToSortOn(lower, upper)));
    const clip: Clip = (progress) =>
      ladderAt(progress).onLadder ? clips.climb(progress) : clips.stride(progress * 4, 0);
    return this.perform(durationOf('climb', from, to), clip, LINGER_MS.step, route);
  }

  private adopt(state: FigureState) {
    this.state = state;
    this.clips = clipsOf(this.appearance, state);
  }

  private changeStance(stance: FigureState['stance'], duration: number, clip: Clip) {
    this.adopt({ ...this.state, stance });
    return this.perform(duration, clip);
  }

  private settle() {
    this.puppet.frame = this.clips.rest;
    this.puppet.refresh();
  }

  private moveTo(spot: Spot, sortStorey?: number) {
    this.puppet.spot = spot;
    this.puppet.sortStorey = sortStorey;
  }

  /** Faces a spot, unless it is straight up or down the screen, and gives the way to it in pixels. */
  private turn(towards: Spot): Point {
    const [here, there] = [project(this.spot), project(towards)];
    const heading = { x: there.x - here.x, y: there.y - here.y };
    if (Math.abs(heading.x) > 1) this.puppet.facing = heading.x > 0 ? 1 : -1;
    return heading;
  }

  /** Wraps a movement so that it ends exactly on `to`, and yields to a later one. */
  private journey(to: Spot, move: (progress: number) => void) {
    const journey = ++this.journeys;
    return (progress: number) => {
      if (journey !== this.journeys) return;
      if (progress < 1) move(progress);
      else this.moveTo(to);
    };
  }

  private perform(duration: number, clip: Clip, linger = 0, route?: (progress: number) => void) {
    const act = ++this.acts;
    const settleAtEnd = (progress: number) => {
      if (progress === 1 && act === this.acts) this.settle();
    };
    const done = this.pacer.play(duration, (progress) => {
      route?.(progress);
      const showing = act === this.acts && !this.pacer.instant && (progress < 1 || linger > 0);
      if (showing) this.puppet.frame = clip(progress);
      this.puppet.refresh();
    });
    void this.pacer.play(duration + linger, settleAtEnd);
    return done;
  }
}
