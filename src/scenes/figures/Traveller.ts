import { creatureOf } from '../../art/creatures/catalogue';
import { distance } from '../../art/geometry';
import { arch } from '../../art/numbers';
import type { Spot } from '../../art/projection';
import type { Clip, Frame } from './frame';
import { Performer } from './Performer';
import { between, courseOf, type Leg, offEdge, type Place, storeyToSortOn, upLadder } from './routes';
import * as clips from './travelClips';

const MS = { brink: 170, plunge: 360, land: 340, flee: 560, flight: 220, flightPerCell: 55 };
/** Long enough for the next clip to take over without a glimpse of the resting pose. */
const JOIN_MS = 40;
/** How far into a pit a figure sinks, in storeys, while it fades. */
const PIT_DEPTH = -0.6;

/** A performer that gets about. */
export class Traveller extends Performer {
  /** One unbroken movement. `onLeg` is told of each leg as it begins. */
  async travel(legs: readonly Leg[], onLeg: (index: number) => void): Promise<void> {
    if (this.digging) await this.digging;
    const { duration, at } = courseOf(this.spot, legs);
    let begun = -1;
    this.perform(duration, (progress) => this.frameAt(at(progress)));
    return this.journey(duration, legs[legs.length - 1].to, (progress) => {
      const place = at(progress);
      this.moveAlong(place);
      if (place.index > begun) onLeg(place.index);
      begun = place.index;
    });
  }

  /** The moment before a fall. A jumper faces the drop, and anyone else goes over backwards. */
  teeter(drop: Spot, jumps: boolean): Promise<void> {
    this.face(between(this.spot, drop, jumps ? 1 : -1, 0));
    return this.perform(MS.brink, clips.brink(this.bearing, jumps), JOIN_MS);
  }

  /** Storey -1 is a pit, which leaves the figure gone. It ends as the figure strikes the floor. */
  async fall(to: Spot, jumps: boolean): Promise<void> {
    const from = this.spot;
    const intoPit = to.storey < 0;
    const plunge = clips.plunge(this.bearing, jumps);
    const duration = MS.plunge * Math.sqrt(Math.max(1, from.storey - to.storey));
    // A pit is painted on the ground floor, so a figure sorted below that would vanish at once.
    const sortStorey = intoPit ? Math.max(0, from.storey) : storeyToSortOn(to, from);
    const end = intoPit ? { ...to, storey: PIT_DEPTH } : to;
    const opacityAt = (progress: number) => (intoPit ? Math.min(1, (1 - progress) * 3) : 1);
    if (intoPit) this.adopt({ ...this.state, stance: 'gone' });
    this.perform(duration, (progress) => ({ ...plunge(progress), opacity: opacityAt(progress) }), JOIN_MS);
    await this.journey(duration, to, (progress) => this.moveTo(offEdge(from, end, progress, jumps), sortStorey));
    if (!intoPit) this.perform(MS.land, clips.land(this.bearing));
  }

  leap(to: Spot) {
    const { bearing } = this;
    this.steer(to);
    return this.fly(to, (progress) => clips.vault(bearing, progress), 22);
  }

  float(to: Spot) {
    const { bearing } = this;
    this.steer(to);
    return this.fly(to, () => ({ ...clips.glide(bearing), baseOpacity: 0 }), 30);
  }

  /** Goes over backwards through the air. */
  tumble(to: Spot) {
    this.face(between(this.spot, to, -1));
    return this.fly(to, clips.plunge(this.bearing, false), 40);
  }

  /** Hauled along the line of a grapnel. */
  reelIn(to: Spot, arm: number | null) {
    this.face(to);
    return this.fly(to, clips.hang(this.bearing, arm), 16);
  }

  /** How long it is in the air on its way to a spot. */
  flightMs(to: Spot) {
    return MS.flight + MS.flightPerCell * (distance(this.spot, to) + Math.abs(to.storey - this.spot.storey) * 2);
  }

  /** Turns tail and fades. */
  flee(): Promise<void> {
    const { bearing, puppet } = this;
    const away = puppet.facing > 0 ? -1 : 1;
    if (bearing.upright) this.steer({ ...this.spot, x: this.spot.x + away, y: this.spot.y - away });
    this.adopt({ ...this.state, stance: 'gone' });
    return this.perform(MS.flee, clips.flee(bearing, away));
  }

  /** `lift` is the height of the arc, in pixels. It ends as the feet touch. */
  private async fly(to: Spot, clip: Clip, lift: number) {
    const [from, duration] = [this.spot, this.flightMs(to)];
    const lifted: Clip = (progress) => {
      const frame = clip(progress);
      return { ...frame, shift: { x: 0, y: (frame.shift?.y ?? 0) - arch(progress) * lift } };
    };
    const sortStorey = from.storey === to.storey ? undefined : Math.max(from.storey, to.storey);
    this.perform(duration, lifted, JOIN_MS);
    await this.journey(duration, to, (progress) => this.moveTo(between(from, to, progress), sortStorey));
    this.perform(MS.land, clips.land(this.bearing));
  }

  private get isDoll() {
    return !creatureOf(this.appearance.look);
  }

  private moveAlong(place: Place) {
    const { from, to, gait, share } = place;
    if (gait === 'climb') {
      const { lower, upper, spot } = upLadder(place);
      // Up or down, a climber faces the ladder.
      this.moveTo(lower);
      this.steer(upper);
      return this.moveTo(spot, storeyToSortOn(lower, upper));
    }
    this.moveTo(between(from, to, share));
    // The wounded lie with the head behind them, so they crawl and come to rest that way round.
    this.steer(between(from, to, gait === 'crawl' && this.isDoll ? -1 : 2));
  }

  private frameAt(place: Place): Frame {
    const { bearing } = this;
    const { gait, share, paces } = place;
    if (this.puppet.travels === 'flying' && gait !== 'crawl') return clips.glide(bearing);
    if (this.puppet.buried) return clips.stride(bearing, paces, 0);
    if (this.drives && gait !== 'vault') return clips.drive(bearing, paces);
    if (gait === 'vault') return clips.vault(bearing, share);
    if (gait === 'crawl') return { ...clips.crawl(paces), reversed: this.isDoll };
    if (gait === 'climb') return upLadder(place).onLadder ? clips.climb(share) : clips.stride(bearing, share * 4, 0);
    if (gait !== 'charge') return clips.stride(bearing, paces, gait === 'run' ? 1 : 0);
    const blade = bearing.held.find((slot) => this.appearance.weapons[slot].kind === 'melee');
    return blade === undefined ? clips.stride(bearing, paces, 1) : clips.charge(bearing, paces, blade);
  }
}
