import type { AnyCommand } from '../battle/commands/anyCommand';
import type { Command } from '../battle/commands/command';
import { isRuling } from '../battle/gm/rulers';
import {
  type Attempt,
  awaitsPlayer,
  beginAttempt,
  deciderOf,
  enemyCommand,
  ordersGiven,
  played,
  takenBack,
} from '../drills/attempt';
import { type Drill, orderFor } from '../drills/drill';
import { canonical } from '../replay/canonical';
import { eventsOf } from '../replay/record';
import type { Host, News, Reply, Revision } from './host';
import { randomToken } from './randomToken';

/** All that it takes to play a try again. */
export interface Progress {
  seed: string | null;
  commands: Command[];
  showing: boolean;
}

/** Runs a drill in this page. It is no battle of the library's. */
export class DrillHost implements Host {
  attempt: Attempt;
  /** The solution is being shown, so no other order is taken. */
  showing = false;

  /** `onProgress` is given nothing once a try is over. */
  constructor(
    private readonly drill: Drill,
    kept?: Progress,
    private readonly onProgress?: (progress?: Progress) => void,
  ) {
    this.attempt = beginAttempt(drill, kept?.seed ?? randomToken());
    this.showing = kept?.showing ?? false;
    for (const command of kept?.commands ?? []) {
      const next = played(this.attempt, command);
      // A new version may have changed the drill.
      if ('refusal' in next) break;
      this.attempt = next;
    }
  }

  join = async () => ({ ...this.newsFrom(0), setup: this.drill.setup });
  prompt = async () => this.moveOn(played(this.attempt, enemyCommand(this.attempt)));
  undo = async () => this.goBack(takenBack(this.attempt));
  wholeRecord = async () => this.attempt.record;
  revealSeed = async () => (this.attempt.battle.world.result ? this.attempt.record.seed : null);
  close() {}

  async send(command: AnyCommand): Promise<Reply> {
    if (isRuling(command) || command.type === 'faces') return { refusal: 'A drill has no GM.' };
    if (!awaitsPlayer(this.attempt)) return { refusal: 'It is not your turn.' };
    const step = this.showing && command.type !== 'answer' && this.nextStep;
    if (step && canonical(command) !== canonical(orderFor(this.attempt.battle.world, step)))
      return { refusal: 'This is the solution. Press Next to go on, or Try again to play it your way.' };
    return this.moveOn(played(this.attempt, command));
  }

  /** With fresh dice. */
  async restart(showing: boolean) {
    this.showing = showing;
    return this.goBack(beginAttempt(this.drill, randomToken()));
  }

  /** The solution's, for a player who has followed it so far. */
  get nextStep() {
    return this.drill.solution.at(ordersGiven(this.attempt));
  }

  private keep(attempt: Attempt) {
    this.attempt = attempt;
    const { seed, entries } = attempt.record;
    const commands = entries.flatMap(({ command }) => command ?? []) as Command[];
    this.onProgress?.(deciderOf(attempt) ? { seed, commands, showing: this.showing } : undefined);
  }

  private moveOn(next: Attempt | { refusal: string }): Reply {
    if ('refusal' in next) return next;
    this.keep(next);
    return this.newsFrom(-1);
  }

  private goBack(earlier: Attempt | { refusal: string }): Revision {
    if ('refusal' in earlier) return earlier;
    this.keep(earlier);
    const news = this.newsFrom(0);
    return { ...news, kept: news.events.length };
  }

  private newsFrom(entry: number): News {
    const { record, battle } = this.attempt;
    const earlier = takenBack(this.attempt);
    return {
      events: eventsOf(record.entries.slice(entry)),
      question: battle.pending?.question ?? null,
      whyNotUndo: 'refusal' in earlier ? earlier.refusal : null,
      saved: false,
    };
  }
}
