// One battle as the screen knows it: a world rebuilt from the events that have been shown so far.
import { batch, computed, signal } from '@preact/signals';
import { appearancesOf } from '../../art/appearances';
import { playSound } from '../../audio/sounds';
import { applyEvent } from '../../battle/applyEvent';
import { whoDecides } from '../../battle/battle';
import type { Command } from '../../battle/commands/command';
import type { BattleEvent } from '../../battle/events';
import { HUMAN, type Setup } from '../../battle/setup';
import { cloneWorld, createWorld, type FighterId, type World } from '../../battle/world';
import { type Cell, NOWHERE } from '../../board/terrain';
import type { Host, News, Reply } from '../../match/host';
import { overwatchOdds } from '../../present/guide/overwatchOdds';
import { type Callout, calloutOf } from '../../present/log/callouts';
import { logLineOf } from '../../present/log/eventLines';
import type { LogLine } from '../../present/log/logLine';
import { RULESET } from '../../ruleset/ruleset';
import type { Stage } from '../../scenes/Stage';
import { SPEEDS, settings } from '../settings';

const CALLOUTS_KEPT = 6;

export class Session {
  readonly appearances;
  readonly world;
  readonly table = computed(() => ({ world: this.world.value, ruleset: RULESET }));
  readonly log = signal<LogLine[]>([]);
  readonly callouts = signal<(Callout & { serial: number })[]>([]);
  readonly news;
  /** Who is acting while events play or a reply is awaited; null when a person may act, or the battle is over. */
  readonly busy = signal<'person' | 'computer' | null>('person');
  readonly paused = signal(false);
  readonly refusal = signal<{ text: string } | null>(null);
  readonly failure = signal<Error | null>(null);
  events: BattleEvent[] = [];

  private stage: Stage | undefined;
  private lastCells: Cell[] = [];
  private involved: FighterId[] = [];
  private closed = false;

  constructor(
    readonly host: Host,
    readonly setup: Setup,
    news: News,
  ) {
    this.appearances = appearancesOf(setup.sides);
    this.world = signal(createWorld(setup));
    this.news = signal(news);
    this.restart(news);
  }

  attach(stage: Stage) {
    this.stage = stage;
    stage.show(this.world.value, this.lastCells);
  }

  begin = () => this.run(async () => {});

  send = async (command: Command) => {
    if (!this.busy.value) await this.run(async () => this.play(await this.host.send(command)));
  };

  undo = async () => {
    if (this.busy.value) return;
    await this.run(async () => {
      const reply = await this.host.undo();
      if ('refusal' in reply) return this.refuse(reply.refusal);
      playSound('click');
      this.restart(reply);
    });
  };

  /** Until a person's next decision, or the next round if nobody is playing. */
  skip = () => this.busy.value && this.stage?.pacer.skip();

  pause(paused: boolean) {
    this.paused.value = paused;
    if (!paused && !this.busy.value) this.begin();
  }

  refuse(text: string) {
    playSound('refuse');
    this.refusal.value = { text };
  }

  close() {
    this.closed = true;
    this.host.close();
  }

  get controller() {
    const world = this.world.value;
    const decider = whoDecides(world, this.news.value.question);
    return decider === undefined ? undefined : world.controller[decider];
  }

  /** Does something, and then lets the battle run on until it needs a person. */
  private async run(first: () => Promise<void>) {
    try {
      this.refusal.value = null;
      this.actAs('person');
      await first();
      while (!this.closed && !this.paused.value && this.controller !== undefined) {
        const answer = this.standingAnswer();
        if (this.controller === HUMAN && !answer) break;
        this.actAs('computer');
        const reply = await (answer ? this.host.send(answer) : this.host.prompt());
        if ('refusal' in reply) throw new Error(`The computer made a move that is not allowed: ${reply.refusal}`);
        await this.play(reply);
      }
      this.stage?.pacer.resume();
      this.busy.value = null;
    } catch (error) {
      this.failure.value = error as Error;
    }
  }

  private actAs(who: 'person' | 'computer') {
    this.busy.value = who;
    if (this.stage) this.stage.pacer.speed = who === 'person' ? 1 : SPEEDS[settings.value.speed];
  }

  /** The answer to a charge that the player has settled in advance. */
  private standingAnswer(): Command | undefined {
    const { question } = this.news.value;
    if (!question || this.controller !== HUMAN) return;
    const overwatch = settings.value.overwatch[this.world.value.side[question.fighter]];
    if (overwatch === 'ask') return;
    const [deadliest] = overwatchOdds(this.table.value, question)
      .filter(({ weapon }) => weapon)
      .sort((a, b) => b.stops - a.stops);
    return { type: 'answer', fighter: question.fighter, choice: overwatch === 'always' ? deadliest.choice : null };
  }

  private async play(reply: Reply) {
    if ('refusal' in reply) return this.refuse(reply.refusal);
    for (const event of reply.events) {
      if (this.closed) return;
      if (event.type === 'roundBegan' && !this.world.value.controller.includes(HUMAN)) this.stage?.pacer.resume();
      const after = cloneWorld(this.world.value);
      const line = this.absorb(event, after);
      if (line) this.log.value = [...this.log.value, line];
      // These two say whose turn it is, which the HUD should show while the camera is on its way.
      const announces = event.type === 'activated' || event.type === 'roundBegan';
      if (announces) this.world.value = after;
      const played = this.stage?.play(event, after);
      this.callOut(event);
      await played;
      this.world.value = after;
    }
    this.news.value = reply;
  }

  private callOut(event: BattleEvent) {
    if (event.type === 'shot' || event.type === 'fought') this.involved = [event.fighter, event.target];
    if (event.type === 'fell') this.involved = [event.fighter];
    const callout = calloutOf(event, this.involved);
    if (!callout || this.stage?.pacer.instant) return;
    this.callouts.value = [...this.callouts.value.slice(-CALLOUTS_KEPT), { ...callout, serial: this.events.length }];
  }

  /** Applies an event to a world, and gives its line for the log. */
  private absorb(event: BattleEvent, world: World) {
    const line = logLineOf(event, world);
    applyEvent(world, event);
    this.events.push(event);
    if (
      'fighter' in event &&
      event.type !== 'left' &&
      (world.position[event.fighter] !== NOWHERE || event.type === 'fell')
    ) {
      this.lastCells[event.fighter] = world.position[event.fighter];
    }
    return line;
  }

  private restart(news: News) {
    const world = createWorld(this.setup);
    this.events = [];
    this.lastCells = [...world.position];
    batch(() => {
      this.log.value = news.events.flatMap((event) => this.absorb(event, world) ?? []);
      this.callouts.value = [];
      this.world.value = world;
      this.news.value = news;
    });
    this.stage?.show(world, this.lastCells);
  }
}
