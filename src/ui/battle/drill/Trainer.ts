import { computed } from '@preact/signals';
import { type Drill, orderFor } from '../../../drills/drill';
import { verdictOn } from '../../../drills/goals';
import type { DrillHost } from '../../../match/DrillHost';
import type { Listed } from '../../../ruleset/listOnFirstUse';
import type { Helm } from '../Helm';
import type { Session } from '../Session';

/** A drill being tried, or its solution being shown. The host is read only when the screen has caught up with it. */
export class Trainer {
  readonly verdict = computed(() =>
    this.session.busy.value || this.session.controller ? undefined : verdictOn(this.host.attempt),
  );

  /** The step of the solution that is waiting to be played. */
  readonly step = computed(() => (this.helm.prospects.value && this.host.showing ? this.host.nextStep : undefined));

  constructor(
    readonly entry: Listed<Drill>,
    /** All the drills, in order. */
    readonly course: readonly Listed<Drill>[],
    private readonly host: DrillHost,
    private readonly session: Session,
    private readonly helm: Helm,
  ) {}

  get showing() {
    return this.host.showing;
  }

  tryAgain = () => this.session.revise(() => this.host.restart(false));
  showSolution = () => this.session.revise(() => this.host.restart(true));

  takeStep = () => {
    const step = this.step.value;
    if (step) this.session.send(orderFor(this.session.world.value, step));
  };
}
