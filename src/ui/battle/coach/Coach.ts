import { computed, signal } from '@preact/signals';
import { playSound } from '../../../audio/sounds';
import type { Table, World } from '../../../battle/world';
import type { Act } from '../../../orders/following/act';
import { overlayOf } from '../../../orders/overlayOf';
import type { Helm } from '../Helm';
import type { Session } from '../Session';

interface Advice {
  sentence: string;
  /** Empty for advice that is only words. */
  acts: Act[];
}

export interface Adviser {
  /** What the Hint key offers. */
  summary: string;
  advise(table: Table): Promise<Advice>;
  close?(): void;
}

/** Gives hints. */
export class Coach {
  private readonly asked = signal<{ in: World; advice?: Advice } | undefined>(undefined);

  /** It lapses when the world moves on. */
  readonly hint = computed(() =>
    this.helm.prospects.value && this.asked.value?.in === this.session.world.value ? this.asked.value : undefined,
  );

  /** It gives way to whatever the player points at. */
  readonly overlay = computed(() => {
    const [acts, { cell, fighter }] = [this.hint.value?.advice?.acts, this.helm.hover.value];
    if (!acts?.length || cell !== undefined || fighter !== undefined) return undefined;
    return overlayOf(this.session.world.value, acts[0].order.fighter, acts);
  });

  constructor(
    private readonly session: Session,
    private readonly helm: Helm,
    readonly adviser: Adviser,
  ) {}

  toggle = () => {
    if (this.hint.value) this.asked.value = undefined;
    else this.ask();
  };

  /** Gives a hint unasked, as soon as the player is in command. */
  offer() {
    const stop = this.helm.prospects.subscribe((prospects) => {
      if (!prospects) return;
      queueMicrotask(() => {
        stop();
        this.ask();
      });
    });
  }

  /** Gives the hint's first order, and thinks again if the fighter has more to do. */
  follow = async () => {
    const order = this.hint.value?.advice?.acts[0].order;
    if (!order) return;
    const { round } = this.session.world.value;
    await this.session.send(order);
    if (this.helm.prospects.value?.fighter === order.fighter && this.session.world.value.round === round) this.ask();
  };

  close() {
    this.adviser.close?.();
  }

  private async ask() {
    if (!this.helm.prospects.value) return;
    playSound('click');
    const table = this.session.table.value;
    const question = { in: table.world };
    this.asked.value = question;
    this.helm.setHover({});
    try {
      const advice = await this.adviser.advise(table);
      if (this.asked.value === question) this.asked.value = { ...question, advice };
    } catch (error) {
      this.asked.value = undefined;
      this.session.refuse(`There is no hint. ${(error as Error).message}`);
    }
  }
}
