import { computed, signal } from '@preact/signals';
import { playSound } from '../../../audio/sounds';
import type { Order } from '../../../battle/commands/handlers';
import type { World } from '../../../battle/world';
import { advise } from '../../../coach/advise';
import { Computer } from '../../../match/Computer';
import { overlayOf } from '../../../orders/overlayOf';
import type { Helm } from '../Helm';
import type { Session } from '../Session';

const ADVISER = 'hard';

/** Gives hints. Its computer is shown the world, and so knows no more than the player does. */
export class Coach {
  private readonly asked = signal<{ in: World; advice?: Awaited<ReturnType<typeof advise>> } | undefined>(undefined);
  private computer: Computer | undefined;

  /** It lapses when the world moves on. */
  readonly hint = computed(() =>
    this.helm.prospects.value && this.asked.value?.in === this.session.world.value ? this.asked.value : undefined,
  );

  /** It gives way to whatever the player points at. */
  readonly overlay = computed(() => {
    const [acts, { cell, fighter }] = [this.hint.value?.advice?.acts, this.helm.hover.value];
    if (!acts || cell !== undefined || fighter !== undefined) return undefined;
    return overlayOf(this.session.world.value, acts[0].order.fighter, acts);
  });

  constructor(
    private readonly session: Session,
    private readonly helm: Helm,
  ) {}

  toggle = () => {
    if (this.hint.value) this.asked.value = undefined;
    else this.ask();
  };

  /** Gives the hint's first order, and thinks again if the fighter has more to do. */
  follow = async () => {
    const order = this.hint.value?.advice?.acts[0].order;
    if (!order) return;
    const { round } = this.session.world.value;
    await this.session.send(order);
    if (this.helm.prospects.value?.fighter === order.fighter && this.session.world.value.round === round) this.ask();
  };

  close() {
    this.computer?.close();
  }

  private async ask() {
    if (!this.helm.prospects.value) return;
    playSound('click');
    const table = this.session.table.value;
    const question = { in: table.world };
    this.asked.value = question;
    this.helm.setHover({});
    try {
      const computer = this.computer ?? new Computer();
      this.computer = computer;
      const advice = await advise(table, ({ world }) => computer.choose(ADVISER, world, null) as Promise<Order>);
      if (this.asked.value === question) this.asked.value = { ...question, advice };
    } catch (error) {
      this.computer = undefined;
      this.asked.value = undefined;
      this.session.refuse(`There is no hint. ${(error as Error).message}`);
    }
  }
}
