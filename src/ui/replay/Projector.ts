// A replay being watched. One thing moves it at a time: a new wish ends the animation in hand, and then takes over.
import { batch, computed, signal } from '@preact/signals';
import type { Audience } from '../../battle/audience';
import type { BattleEvent } from '../../battle/events';
import { copyMoment, neighbour, type Reel, reached, reelOf, sourceMoment } from '../../present/replay/reel';
import type { BattleRecord } from '../../replay/record';
import type { Stage } from '../../scenes/Stage';
import { Playback } from '../battle/Playback';
import { retrace } from './retrace';

export const REPLAY_SPEEDS = [0.5, 1, 2, 4, 8];
const READING_MS = { least: 1200, eachLetter: 45, most: 8000 };
/** A seek plays these again unseen, so that an attack's dice are in the tray and its next blow can be shown. */
const MID_ATTACK: readonly BattleEvent['type'][] = [
  'rolled',
  'bodyChanged',
  'afflicted',
  'jammed',
  'expended',
  'caught',
  'weaponLost',
];
const OPENS_ATTACK: readonly BattleEvent['type'][] = [
  'shot',
  'fought',
  'shotAt',
  'burst',
  'treated',
  'finishedOff',
  'deedBegan',
  'abilityUsed',
];
const LONGEST_ATTACK = 60;

export class Projector extends Playback {
  readonly record;
  readonly audience;
  readonly reel = computed((): Reel => reelOf(this.record.value, this.audience.value));
  /** In the audience's copy. */
  readonly moment = signal(0);
  /** Forwards, backwards, or at rest. */
  readonly way = signal<1 | -1 | 0>(0);
  readonly speed = signal(1);
  /** Nothing is moving, and the board shows the moment. */
  readonly settled = signal(true);
  readonly failure = signal<Error | null>(null);
  /** The place of the last line that has been reached. */
  readonly present = computed(() => reached(this.reel.value.lines, this.moment.value - 1, ({ event }) => event) - 1);
  /** The notes and narration of this very moment. */
  readonly captions = computed(() => {
    const [{ lines }, moment] = [this.reel.value, this.moment.value];
    const upTo = (limit: number) => reached(lines, limit, ({ stop }) => stop);
    return lines.slice(upTo(moment - 1), upTo(moment)).filter(({ kind }) => kind === 'story');
  });

  /** Where the step or seek in hand will end. */
  private goal: number | undefined;
  private wishes = 0;
  private seeks = 0;
  private moving = Promise.resolve();
  /** The reel that the board's events are from. */
  private threaded: Reel | undefined;
  /** A side's copy is coarser than the record, so changing views in one place must not creep backwards. */
  private anchor: { source: number; moment: number; reel: Reel } | undefined;

  constructor(record: BattleRecord, audience: Audience, source: number) {
    super(record.setup);
    this.record = signal(record);
    this.audience = signal(audience);
    this.moment.value = copyMoment(this.reel.value, source);
    this.cut(this.moment.value);
  }

  override get roll() {
    return this.reel.peek().last;
  }

  /** The moment in the whole record. */
  get source() {
    const [reel, moment] = [this.reel.value, this.moment.value];
    return this.anchor?.reel === reel && this.anchor.moment === moment
      ? this.anchor.source
      : sourceMoment(reel, moment);
  }

  seek(moment: number) {
    this.seeks++;
    this.moment.value = moment;
    this.wish(0, moment, (stage) => this.arrive(moment, stage));
  }

  seekSource(source: number) {
    const reel = this.reel.value;
    this.anchor = { source: Math.min(source, reel.moments.length - 1), moment: copyMoment(reel, source), reel };
    this.seek(this.anchor.moment);
  }

  /** To the next or the last of some moments. */
  skip(among: readonly number[], way: 1 | -1) {
    this.seek(neighbour(this.reel.value, among, this.goal ?? this.moment.value, way));
  }

  /** One line of the log, which is played out when it is the next one. */
  step(way: 1 | -1) {
    const reel = this.reel.value;
    if (way < 0) return this.skip(reel.stops, -1);
    const from = this.goal ?? this.moment.value;
    const goal = neighbour(reel, reel.stops, from, 1);
    this.wish(0, goal, async (stage, wanted) => {
      await this.arrive(Math.max(from, this.moment.value), stage);
      while (wanted() && this.events.length < goal) await this.advance(stage);
    });
  }

  /** Plays, or pauses if it is going that way already. With nothing left that way, it starts from the other end. */
  toggle(way: 1 | -1) {
    if (this.way.value === way) return this.pause();
    const reel = this.reel.value;
    const ends = [reel.stops[0], reel.events.length];
    const [first, last] = way > 0 ? ends : ends.reverse();
    this.wish(way, undefined, async (stage, wanted) => {
      await this.arrive(this.moment.value === last ? first : this.moment.value, stage);
      while (wanted() && this.moment.value !== last) {
        if (way < 0) await this.retreat(stage, wanted);
        else await this.advance(stage);
        if (way > 0) await this.allowReading(stage);
      }
    });
  }

  pause() {
    if (this.way.value) this.wish(0, undefined, async () => {});
  }

  /** Another audience, or the record with other notes, at the same moment. */
  rethread(record: BattleRecord, audience = this.audience.value) {
    const { source } = this;
    batch(() => {
      this.record.value = record;
      this.audience.value = audience;
      this.seekSource(source);
    });
  }

  private wish(
    way: 1 | -1 | 0,
    goal: number | undefined,
    move: (stage: Stage, wanted: () => boolean) => Promise<void>,
  ) {
    const stage = this.stage as Stage;
    const serial = ++this.wishes;
    const wanted = () => serial === this.wishes && !this.closed;
    this.goal = goal;
    this.way.value = way;
    this.settled.value = false;
    stage.pacer.skip();
    this.moving = this.moving
      .then(async () => {
        if (!wanted()) return;
        stage.pacer.resume();
        await move(stage, wanted);
        if (!wanted()) return;
        this.goal = undefined;
        this.way.value = 0;
        this.settled.value = true;
      })
      .catch((error) => {
        this.failure.value = error;
      });
  }

  private async advance(stage: Stage) {
    const { seeks } = this;
    await this.show(this.reel.value.events[this.events.length], stage);
    // A seek in the meantime has the last word.
    if (seeks === this.seeks) this.moment.value = this.events.length;
  }

  private async retreat(stage: Stage, wanted: () => boolean) {
    const reel = this.reel.value;
    const earlier = neighbour(reel, reel.stops, this.moment.value, -1);
    this.threaded = undefined;
    await retrace(stage, reel, earlier, this.moment.value);
    await this.arrive(wanted() ? earlier : this.moment.value, stage);
  }

  private async allowReading({ pacer }: Stage) {
    const letters = this.captions.value.flatMap(({ words }) => words).join('').length;
    if (letters) await pacer.play(Math.min(READING_MS.most, READING_MS.least + letters * READING_MS.eachLetter));
  }

  /** Puts the board at a moment, with no animation. */
  private async arrive(moment: number, stage: Stage) {
    const [reel, serial] = [this.reel.value, this.wishes];
    this.moment.value = moment;
    if (this.threaded === reel && this.events.length === moment) return;
    let start = moment;
    while (start > Math.max(0, moment - LONGEST_ATTACK) && MID_ATTACK.includes(reel.events[start - 1].type)) start--;
    if (OPENS_ATTACK.includes(reel.events[start - 1]?.type)) start--;
    stage.pacer.skip();
    this.cut(start);
    for (const event of reel.events.slice(start, moment)) await this.show(event, stage);
    if (serial === this.wishes) stage.pacer.resume();
  }

  private cut(moment: number) {
    const reel = this.reel.value;
    this.threaded = reel;
    this.jump(reel.events.slice(0, moment), reel.timeline.worldAt(moment), []);
  }
}
