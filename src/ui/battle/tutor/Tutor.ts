import { batch, signal } from '@preact/signals';
import type { Setup } from '../../../battle/setup';
import { GuidedHost } from '../../../match/GuidedHost';
import type { LocalHost } from '../../../match/LocalHost';
import { isGuided } from '../../../tutorial/setup';
import type { Step } from '../../../tutorial/step';
import { changeSettings } from '../../settings';

/** How far the player has read. Everything else about the lessons is told by the battle's events. */
export class Tutor {
  readonly host: GuidedHost;
  readonly skipped = signal(false);
  /** The step in which the latest command was given, or in which the enemy is waiting to give one. */
  readonly latest = signal<{ step: Step | undefined } | undefined>(undefined);
  /** Lets the enemy go on. It is set while they wait for a note to be read. */
  readonly release = signal<(() => void) | undefined>(undefined);
  private readonly bookmark = signal<{ step?: Step; read: number }>({ read: 0 });

  constructor(private readonly local: LocalHost) {
    this.host = new GuidedHost(local, {
      attending: () => !this.skipped.value,
      ordered: (step) => this.reach(step, step?.notes?.length),
      read: async (step) => {
        this.reach(step);
        if (this.skipped.value || !this.noteIn(step)) return;
        await new Promise<void>((release) => {
          this.release.value = release;
        });
      },
    });
  }

  /** The first that is still unread. */
  noteIn(step: Step | undefined) {
    return step?.notes?.[this.readIn(step)];
  }

  turnPage(step: Step) {
    batch(() => {
      this.bookmark.value = { step, read: this.readIn(step) + 1 };
      if (!this.noteIn(step)) this.goOn();
    });
  }

  async skip() {
    changeSettings({ taught: true });
    await this.local.dismissTutor();
    this.skipped.value = true;
    this.goOn();
  }

  private readIn(step: Step) {
    const bookmark = this.bookmark.value;
    return bookmark.step === step ? bookmark.read : 0;
  }

  private reach(step: Step | undefined, read?: number) {
    this.latest.value = { step };
    if (read) this.bookmark.value = { step, read };
  }

  private goOn() {
    this.release.value?.();
    this.release.value = undefined;
  }
}

export const openTutor = (host: LocalHost, setup: Setup) => (isGuided(setup) ? new Tutor(host) : undefined);
