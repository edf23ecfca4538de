// A battle as the screen shows it, live or replayed: a world rebuilt from the events that have been shown so far.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { appearancesIn } from '../../art/appearances';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import { cloneWorld, createWorld, type FighterId, type World } from '../../battle/world';
import { absorb, type LoggedLine } from '../../present/log/battleLog';
import { type Callout, calloutOf } from '../../present/log/callouts';
import { storedReading } from '../../present/reading';
import { remember } from '../../present/remember';
import type { Stage } from '../../scenes/Stage';
import { DiceCup } from './DiceCup';
import { followFighter } from './followFighter';

const CALLOUTS_KEPT = 6;
/** The HUD shows whose turn it is while the camera is on its way, and a wound as the blood flies. */
const SHOWN_AT_ONCE: readonly BattleEvent['type'][] = ['activated', 'roundBegan', 'bodyChanged', 'enlisted'];

const areAlike = (before: World, after: World) =>
  (Object.keys(after) as (keyof World)[]).every((key) => {
    const [was, now] = [before[key], after[key]];
    if (was === now) return true;
    return (
      Array.isArray(was) &&
      Array.isArray(now) &&
      was.length === now.length &&
      was.every((entry, place) => entry === now[place])
    );
  });

export class Playback {
  readonly world;
  readonly reading = computed(() => storedReading(this.world.value));
  readonly log = signal<LoggedLine[]>([]);
  readonly callouts = signal<(Callout & { serial: number })[]>([]);
  readonly dice = new DiceCup();
  events: BattleEvent[] = [];

  protected stage: Stage | undefined;
  protected closed = false;
  private readonly followed = new Map<FighterId, ReadonlySignal<World>>();
  private involved: FighterId[] = [];
  private dressed: { fighters: World['fighter']; appearances: ReturnType<typeof appearancesIn> } | undefined;

  constructor(readonly setup: Setup) {
    this.world = signal(createWorld(setup));
  }

  /** A world that has everyone whom the log can name. */
  get roll() {
    return this.world.peek();
  }

  /** By fighter id. */
  get appearances() {
    const world = this.roll;
    if (this.dressed?.fighters !== world.fighter)
      this.dressed = { fighters: world.fighter, appearances: appearancesIn(this.setup.sides, world) };
    return this.dressed.appearances;
  }

  /** For what shows one fighter alone. */
  worldFor(id: FighterId) {
    return remember(this.followed, id, () => followFighter(this.world, id)).value;
  }

  attach(stage: Stage) {
    this.stage = stage;
    this.showAtOnce();
  }

  close() {
    this.closed = true;
  }

  /** Animates the next event. The dice land first, so that nothing else gives their result away. */
  protected async show(event: BattleEvent, stage: Stage) {
    await this.dice.cast(event, stage.pacer, this.world.value);
    if (this.closed) return;
    const [before, copy] = [this.world.value, cloneWorld(this.world.value)];
    const line = absorb(copy, event, this.events.length);
    // Most events are dice, which change nothing, and then nothing is drawn again.
    const after = areAlike(before, copy) ? before : copy;
    this.events.push(event);
    if (line) this.log.value = [...this.log.value, line];
    if (SHOWN_AT_ONCE.includes(event.type)) this.world.value = after;
    const played = stage.play(event, after);
    // A word about a shot or a blow waits for it to land.
    if (event.type === 'rolled' || event.type === 'finishedOff') await played;
    this.callOut(event);
    await Promise.all([played, this.dice.linger(event, stage.pacer)]);
    this.world.value = after;
  }

  /** Shows the moment after some events, with no animation. */
  protected jump(events: readonly BattleEvent[], world: World, lines: LoggedLine[]) {
    this.events = [...events];
    batch(() => {
      this.log.value = lines;
      this.callouts.value = [];
      this.dice.clear();
      this.world.value = world;
    });
    this.showAtOnce();
  }

  private callOut(event: BattleEvent) {
    if (event.type === 'shot' || event.type === 'fought' || event.type === 'caught')
      this.involved = [event.fighter, event.target];
    if (event.type === 'fell' || event.type === 'shotAt') this.involved = [event.fighter];
    const callout = calloutOf(event, this.involved, this.world.value);
    if (!callout || this.stage?.pacer.instant || this.world.value.unseen.includes(callout.fighter)) return;
    this.callouts.value = [...this.callouts.value.slice(-CALLOUTS_KEPT), { ...callout, serial: this.events.length }];
  }

  private showAtOnce() {
    this.stage?.show(this.world.value);
    this.stage?.scenery.effects.marks.recall(this.setup, this.events);
  }
}
