// Carries out a round's orders for the GM, and never goes past the end of the round.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { playSound } from '../../../audio/sounds';
import { type AnyCommand, isAnswer } from '../../../battle/commands/anyCommand';
import { isRuling } from '../../../battle/gm/rulers';
import type { DiceQuestion } from '../../../battle/questions';
import { HUMAN } from '../../../battle/setup';
import type { FighterId } from '../../../battle/world';
import type { Chair } from '../../../match/host';
import { Briefing, type Remedy } from '../../../orders/Briefing';
import { readFaces, takeFaces } from '../../../present/typedFaces';
import type { Deputy, Session } from '../Session';
import type { InTray } from './InTray';

interface Errand {
  round: number;
  /** Or only the computer's fighters, as far as a person's next decision. */
  everyone: boolean;
}

export class Clerk implements Deputy {
  readonly errand = signal<Errand | undefined>(undefined);
  /** Dice that were rolled elsewhere, to be used in order. */
  readonly diceInHand = signal('');
  private readonly stalledOn = signal<FighterId | undefined>(undefined);
  private readonly remedies = signal<ReadonlyMap<FighterId, Remedy>>(new Map());
  private rollsItself = false;

  readonly briefing = computed(
    () => new Briefing(this.tray.reading.value.orders, this.tray.postbag.value?.standing ?? [], this.remedies.value),
  );

  /** The order that stopped the round, for as long as it is still impossible. */
  readonly stall = computed(() => {
    const fighter = this.stalledOn.value;
    if (fighter === undefined || this.session.busy.value || !this.session.controller) return;
    if (this.session.news.value.question) return;
    const decision = this.briefing.value.next(this.session.table.value, null);
    return 'refusal' in decision && decision.fighter === fighter ? decision : undefined;
  });

  constructor(
    private readonly session: Session,
    private readonly chair: Chair,
    private readonly tray: InTray,
    private readonly desk: { open: ReadonlySignal<boolean>; show(tab: 'Orders'): void },
  ) {
    tray.round.subscribe(() => this.forgetRemedies());
  }

  presides = () => this.desk.open.value || Boolean(this.tray.postbag.value);

  heard(command?: AnyCommand) {
    if (!command) this.forgetRemedies();
    if (!command || isRuling(command)) this.errand.value = undefined;
    else if (!isAnswer(command) || !this.errand.value) this.errand.value = { round: this.round, everyone: false };
  }

  next() {
    const { question } = this.session.news.value;
    if (question?.kind === 'dice')
      return this.rollsItself ? this.session.host.send({ type: 'faces', faces: null }) : this.payFromHand(question);
    const errand = this.errand.value;
    if (errand?.round !== this.round) return this.stop();
    if (!errand.everyone && this.session.controller === HUMAN) return this.session.unattended() ?? this.stop();
    const decision = this.briefing.value.next(this.session.table.value, question);
    if ('command' in decision) return this.chair.command(decision.command);
    if ('ai' in decision) return this.session.host.prompt(decision.ai);
    this.stalledOn.value = decision.fighter;
    playSound('refuse');
    this.desk.show('Orders');
    return this.stop();
  }

  resolve = () => this.start(true);
  playOn = () => this.start(false);

  remedy(fighter: FighterId, remedy: Remedy) {
    this.remedies.value = new Map(this.remedies.value).set(fighter, remedy);
    this.resolve();
  }

  /** Ends when the command in play has been shown. */
  halt = () =>
    new Promise<void>((halted) => {
      this.stop();
      if (!this.session.busy.value) return halted();
      const stopWaiting = effect(() => {
        if (this.session.busy.value) return;
        stopWaiting();
        halted();
      });
    });

  /** Finishes a command that is waiting for typed dice, and goes no further. */
  async rollTheRest() {
    await this.halt();
    this.rollsItself = true;
    await this.session.begin();
    this.rollsItself = false;
  }

  private get round() {
    return this.tray.round.value;
  }

  private start(everyone: boolean) {
    if (this.session.busy.value) return;
    playSound('click');
    this.errand.value = { round: this.round, everyone };
    this.session.begin();
  }

  private stop(): undefined {
    this.errand.value = undefined;
  }

  private forgetRemedies() {
    this.remedies.value = new Map();
    this.stalledOn.value = undefined;
  }

  private payFromHand(question: DiceQuestion) {
    const taken = takeFaces(readFaces(this.diceInHand.value), question);
    if ('refusal' in taken) return;
    this.diceInHand.value = taken.rest.join(' ');
    return this.session.host.send({ type: 'faces', faces: taken.faces });
  }
}
