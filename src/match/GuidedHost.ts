import { applyEvent, worldAfter } from '../battle/applyEvent';
import type { AnyCommand } from '../battle/commands/anyCommand';
import { isRuling } from '../battle/gm/rulers';
import { stepAt, whyNotNow } from '../tutorial/progress';
import type { Step } from '../tutorial/step';
import type { Host, News, Reply } from './host';

export interface Pupil {
  /** False once the lessons have been skipped. */
  attending(): boolean;
  /** The player has given the order that this step asked for. */
  ordered(step: Step | undefined): void;
  /** The enemy is about to act in this step, and waits until the promise is kept. */
  read(step: Step | undefined): Promise<void>;
}

/** Keeps a battle to its lessons. It turns orders away and paces the news, and never changes what happens. */
export class GuidedHost implements Host {
  /** The rest of a reply that was cut short, so that a note can be read before the dice that it speaks of. */
  private withheld: News | undefined;

  constructor(
    private readonly host: Host,
    private readonly pupil: Pupil,
  ) {}

  join = () => this.host.join();
  undo = () => this.host.undo();
  revealSeed = () => this.host.revealSeed();
  close = () => this.host.close();

  async send(command: AnyCommand): Promise<Reply> {
    if (isRuling(command) || command.type === 'faces') return { refusal: 'The guided battle has no GM.' };
    const { world, events } = await this.shown();
    const step = this.pupil.attending() ? stepAt(world, events) : undefined;
    const refusal = step && whyNotNow(step, world, command);
    if (refusal) return { refusal };
    this.pupil.ordered(step);
    return this.relay(() => this.host.send(command));
  }

  async prompt(): Promise<Reply> {
    const { world, events } = await this.shown();
    await this.pupil.read(stepAt(world, events));
    return this.relay(async () => this.withheld ?? this.host.prompt());
  }

  /** The battle as far as it has been given out. */
  private async shown() {
    const { setup, events: all } = await this.host.join();
    const events = all.slice(0, all.length - (this.withheld?.events.length ?? 0));
    return { events, world: worldAfter(setup, events) };
  }

  /** Gives out the news as far as the next note. */
  private async relay(next: () => Promise<Reply>): Promise<Reply> {
    const { world, events } = await this.shown();
    const present = stepAt(world, events);
    const reply = await next();
    this.withheld = undefined;
    if ('refusal' in reply || !this.pupil.attending()) return reply;
    for (const [place, event] of reply.events.slice(0, -1).entries()) {
      applyEvent(world, event);
      events.push(event);
      const step = stepAt(world, events);
      if (step === present || !step?.notes) continue;
      this.withheld = { ...reply, events: reply.events.slice(place + 1) };
      return { ...reply, events: reply.events.slice(0, place + 1), question: null };
    }
    return reply;
  }
}
