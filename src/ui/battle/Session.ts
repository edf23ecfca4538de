// A battle being played: it sends commands, asks the computer for its own, and shows what comes of them.
import { batch, computed, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { applyEvent } from '../../battle/applyEvent';
import { controllerOf } from '../../battle/battle';
import type { AnyCommand } from '../../battle/commands/anyCommand';
import type { Command } from '../../battle/commands/command';
import { HUMAN, type Setup } from '../../battle/setup';
import { cloneWorld, type Table } from '../../battle/world';
import type { Host, News, Reply, Retelling, Revision } from '../../match/host';
import { overwatchOdds } from '../../present/guide/odds/overwatchOdds';
import { battleLog } from '../../present/log/battleLog';
import { ruledReading } from '../../present/reading';
import { RULESET } from '../../ruleset/ruleset';
import type { Stage } from '../../scenes/Stage';
import { TUTOR } from '../../tutorial/setup';
import { nextFrame } from '../common/nextFrame';
import { SPEEDS, settings } from '../settings';
import { Playback } from './Playback';
import { Tempo } from './Tempo';

/** Stands in for the players and the computer while a GM runs the battle. */
export interface Deputy {
  presides(): boolean;
  /** A person has stepped in, with a command or to take one back. */
  heard(command?: AnyCommand): void;
  /** Makes the next decision, or gives nothing to let the battle wait. */
  next(): Promise<Reply> | undefined;
}

/** Decides whose view of the battle is on the screen. */
export interface Doorman {
  /** Called between commands, and gives nothing if the view stands. `asking` is whether a person must now decide. */
  review(asking: boolean): Promise<void> | undefined;
}

/** An unspotted enemy's turn takes this long whatever it does, and the computer thinks meanwhile. */
const UNSEEN_TURN_MS = 550;
/** Events that need no frame follow one another for this long, and then let the page take input. */
const STRETCH_MS = 20;

export class Session extends Playback {
  readonly table = computed(() => ({ world: this.world.value, ruleset: RULESET }));
  override readonly reading = computed(() => ruledReading(this.table.value));
  readonly news;
  /** Who is acting while events play or a reply is awaited; null when a person may act, or the battle is over. */
  readonly busy = signal<'person' | 'computer' | null>('person');
  readonly paused = signal(false);
  readonly refusal = signal<{ text: string } | null>(null);
  readonly failure = signal<Error | null>(null);

  deputy: Deputy | undefined;
  doorman: Doorman | undefined;
  /** A person's turn opens once this has ended. */
  prepareTurn: ((table: Table) => Promise<void> | undefined) | undefined;
  /** And the result once this has. */
  prepareResult: (() => Promise<void>) | undefined;

  private readonly tempo = new Tempo();
  private stopFollowingSpeed = () => {};
  /** The computer's next command, asked for early so that it thinks while its last one is shown. */
  private thinking: Promise<Reply> | undefined;
  /** An activation has begun since a person last had a decision. */
  private freshTurn = false;

  constructor(
    readonly host: Host,
    setup: Setup,
    news: News,
  ) {
    super(setup);
    this.news = signal(news);
    this.restart(news);
  }

  override attach(stage: Stage) {
    super.attach(stage);
    this.stopFollowingSpeed = settings.subscribe(({ speed }) => {
      stage.pacer.speed = SPEEDS[speed];
    });
  }

  begin = () => this.run(async () => {});

  send = async (command: AnyCommand) => {
    if (this.busy.value) return;
    this.deputy?.heard(command);
    // The last dice have been read by now, and would seem to belong to this order.
    if (command.type !== 'faces') this.dice.tray.value = null;
    await this.run(async () => this.play(await this.host.send(command)));
  };

  undo = () => this.revise(() => this.host.undo());

  /** Jumps back to where the battle has changed, and plays whatever is new from there. */
  async revise(change: () => Promise<Revision>) {
    if (this.busy.value) return;
    this.deputy?.heard();
    await this.run(async () => {
      const reply = await change();
      if ('refusal' in reply) return this.refuse(reply.refusal);
      playSound('click');
      await this.retell(reply);
    });
  }

  /** Jumps to the end of the kept events, and plays the rest once `ready` has ended. */
  async retell(story: Retelling, ready?: () => Promise<unknown>) {
    const { events, kept } = story;
    this.restart({ ...story, events: events.slice(0, kept) });
    if (ready) await ready();
    if (kept < events.length) await this.play({ ...story, events: events.slice(kept) });
  }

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

  override close() {
    super.close();
    this.stopFollowingSpeed();
    this.host.close();
  }

  get controller() {
    return controllerOf(this.world.value, this.news.value.question);
  }

  /** Makes the next decision, unless it needs a person. */
  unattended() {
    if (this.controller !== HUMAN) return this.host.prompt();
    const answer = this.standingAnswer();
    return answer && this.host.send(answer);
  }

  /** Does something, and then lets the battle run on until it needs a person. */
  private async run(first: () => Promise<void>) {
    try {
      this.refusal.value = null;
      this.busy.value = 'person';
      await first();
      // Skipping one's own move must not hide the enemy's answer to it.
      this.stage?.pacer.resume();
      while (!this.closed) {
        // At the Instant speed, nothing else would hold up the computer in a hidden tab.
        if (document.hidden) await nextFrame();
        // The host has already moved on by a command that was asked for early, so that is shown before all else.
        if (!this.thinking) {
          const change = this.doorman?.review(this.controller === HUMAN && !this.standingAnswer());
          if (change) {
            await change;
            continue;
          }
          if (this.controller === undefined) await this.prepareResult?.();
          if (this.paused.value || this.controller === undefined) break;
        }
        const coming = this.thinking ?? (this.deputy?.presides() ? this.deputy.next() : this.unattended());
        if (!coming) {
          // The battle may have been paused or handed over by the time that this ends.
          const preparing =
            this.controller === HUMAN && !this.news.value.question && this.prepareTurn?.(this.table.value);
          if (!preparing) break;
          await preparing;
          continue;
        }
        this.busy.value = 'computer';
        const reply = await coming;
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
    if (question?.kind !== 'overwatch' || this.controller !== HUMAN) return;
    const overwatch = settings.value.overwatch[this.world.value.side[question.fighter]];
    if (overwatch === 'ask') return;
    if (overwatch !== 'always') return { type: 'answer', fighter: question.fighter, choice: null };
    const [deadliest] = overwatchOdds(this.table.value, question)
      .filter(({ weapon }) => weapon)
      .sort((a, b) => Number(a.explodes) - Number(b.explodes) || b.stops - a.stops);
    return { type: 'answer', fighter: question.fighter, choice: deadliest.choice };
  }

  private async play(reply: Reply) {
    if ('refusal' in reply) return this.refuse(reply.refusal);
    const stage = this.stage as Stage;
    this.thinkAhead(reply);
    let rested = performance.now();
    for (const [place, event] of reply.events.entries()) {
      if (performance.now() - rested > STRETCH_MS) {
        await new Promise((resume) => setTimeout(resume));
        rested = performance.now();
      }
      if (this.closed) return;
      const world = this.world.value;
      if (event.type === 'roundBegan' && !world.controller.includes(HUMAN)) stage.pacer.resume();
      if (event.type === 'activated') this.freshTurn = true;
      await this.tempo.conduct(stage.pacer, reply.events, place, world, async () => {
        await this.show(event, stage);
        if (event.type === 'activated' && world.unseen.includes(event.fighter)) await stage.pacer.play(UNSEEN_TURN_MS);
      });
    }
    this.news.value = reply;
  }

  private thinkAhead(news: News) {
    const world = cloneWorld(this.world.value);
    for (const event of news.events) applyEvent(world, event);
    const next = controllerOf(world, news.question);
    if (this.closed || this.paused.value || this.deputy?.presides() || next === undefined || next === HUMAN) return;
    // Asking the tutor turns its page, which would tell of dice that have yet to fall.
    if (next === TUTOR) return;
    this.thinking = this.host.prompt();
    // A failure is reported when the reply is wanted.
    this.thinking.catch(() => {});
  }

  private restart(news: News) {
    const { world, lines } = battleLog(this.setup, news.events);
    batch(() => {
      this.jump(news.events, world, lines);
      this.news.value = news;
    });
  }
}
