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
import { TUTOR } from '../../tutorial/setup';
import { SPEEDS, settings } from '../settings';
import { DiceCup } from './DiceCup';
import { Tempo } from './Tempo';

const CALLOUTS_KEPT = 6;
/** The HUD shows whose turn it is while the camera is on its way, and a wound as the blood flies. */
const SHOWN_AT_ONCE: readonly BattleEvent['type'][] = ['activated', 'roundBegan', 'bodyChanged'];

function controllerOf(world: World, { question }: News) {
  const decider = whoDecides(world, question);
  return decider === undefined ? undefined : world.controller[decider];
}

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
  readonly dice = new DiceCup();
  events: BattleEvent[] = [];

  private stage: Stage | undefined;
  private lastCells: Cell[] = [];
  private involved: FighterId[] = [];
  private closed = false;
  private readonly tempo = new Tempo();
  private stopFollowingSpeed = () => {};
  /** The computer's next command, asked for early so that it thinks while its last one is shown. */
  private thinking: Promise<Reply> | undefined;
  /** An activation has begun since a person last had a decision. */
  private freshTurn = false;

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
    this.stopFollowingSpeed = settings.subscribe(({ speed }) => {
      stage.pacer.speed = SPEEDS[speed];
    });
    this.showAtOnce();
  }

  begin = () => this.run(async () => {});

  send = async (command: Command) => {
    if (this.busy.value) return;
    // The last dice have been read by now, and would seem to belong to this order.
    this.dice.tray.value = null;
    await this.run(async () => this.play(await this.host.send(command)));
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

  /** A person's own order; or the computer's turns until a person's next decision, or the next round if nobody is playing. */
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
    this.stopFollowingSpeed();
    this.host.close();
  }

  get controller() {
    return controllerOf(this.world.value, this.news.value);
  }

  /** Does something, and then lets the battle run on until it needs a person. */
  private async run(first: () => Promise<void>) {
    try {
      this.refusal.value = null;
      this.busy.value = 'person';
      await first();
      // Skipping one's own move must not hide the enemy's answer to it.
      this.stage?.pacer.resume();
      // The host has already moved on by a command that was asked for early, so even a pause must show it.
      while (!this.closed && (this.thinking || !this.paused.value) && this.controller !== undefined) {
        const answer = this.standingAnswer();
        if (this.controller === HUMAN && !answer) break;
        this.busy.value = 'computer';
        const reply = await (answer ? this.host.send(answer) : (this.thinking ?? this.host.prompt()));
        this.thinking = undefined;
        if ('refusal' in reply) throw new Error(`The computer made a move that is not allowed: ${reply.refusal}`);
        await this.play(reply);
      }
      if (this.freshTurn && this.controller === HUMAN && !this.closed) playSound('turn');
      this.freshTurn = false;
      this.tempo.rest();
      this.stage?.pacer.resume();
      this.busy.value = null;
    } catch (error) {
      this.failure.value = error as Error;
    }
  }

  /** The answer to a charge that the player has settled in advance. */
  private standingAnswer(): Command | undefined {
    const { question } = this.news.value;
    if (!question || this.controller !== HUMAN) return;
    const overwatch = settings.value.overwatch[this.world.value.side[question.fighter]];
    if (overwatch === 'ask') return;
    const [deadliest] = overwatchOdds(this.table.value, question)
      .filter(({ weapon }) => weapon)
      .sort((a, b) => Number(a.explodes) - Number(b.explodes) || b.stops - a.stops);
    return { type: 'answer', fighter: question.fighter, choice: overwatch === 'always' ? deadliest.choice : null };
  }

  private async play(reply: Reply) {
    if ('refusal' in reply) return this.refuse(reply.refusal);
    const stage = this.stage as Stage;
    this.thinkAhead(reply);
    for (const [place, event] of reply.events.entries()) {
      if (this.closed) return;
      const world = this.world.value;
      if (event.type === 'roundBegan' && !world.controller.includes(HUMAN)) stage.pacer.resume();
      await this.tempo.conduct(stage.pacer, reply.events, place, world, () => this.show(event, stage));
    }
    this.news.value = reply;
  }

  private thinkAhead(news: News) {
    const world = cloneWorld(this.world.value);
    for (const event of news.events) applyEvent(world, event);
    const next = controllerOf(world, news);
    if (this.closed || this.paused.value || next === undefined || next === HUMAN) return;
    // Asking the tutor turns its page, which would tell of dice that have yet to fall.
    if (next === TUTOR) return;
    this.thinking = this.host.prompt();
    // A failure is reported when the reply is wanted.
    this.thinking.catch(() => {});
  }

  /** The dice land first, so that nothing else gives their result away. */
  private async show(event: BattleEvent, stage: Stage) {
    await this.dice.cast(event, stage.pacer);
    if (this.closed) return;
    const after = cloneWorld(this.world.value);
    const line = this.absorb(event, after);
    if (line) this.log.value = [...this.log.value, line];
    if (event.type === 'activated') this.freshTurn = true;
    if (SHOWN_AT_ONCE.includes(event.type)) this.world.value = after;
    const played = stage.play(event, after);
    // A word about a shot or a blow waits for it to land.
    if (event.type === 'rolled' || event.type === 'finishedOff') await played;
    this.callOut(event);
    await Promise.all([played, this.dice.linger(event, stage.pacer)]);
    this.world.value = after;
  }

  private callOut(event: BattleEvent) {
    if (event.type === 'shot' || event.type === 'fought' || event.type === 'caught')
      this.involved = [event.fighter, event.target];
    if (event.type === 'fell' || event.type === 'shotAt') this.involved = [event.fighter];
    const callout = calloutOf(event, this.involved, this.world.value);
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
      this.dice.clear();
      this.world.value = world;
      this.news.value = news;
    });
    this.showAtOnce();
  }

  private showAtOnce() {
    if (!this.stage) return;
    const world = this.world.value;
    const { troupe, effects } = this.stage.scenery;
    for (const [id, figure] of troupe.figures.entries()) figure.watchWith(world.watch[id]?.slot ?? null);
    this.stage.show(world, this.lastCells);
    effects.marks.recall(this.setup, this.events);
  }
}
