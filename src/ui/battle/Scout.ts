// The HUD's heavy sums, in a worker: a turn's attacks, the outlook from each of its cells ahead of the pointer, and the debrief.
import { batch, type Signal, signal } from '@preact/signals';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import type { FighterId, Table, World } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import { employGuide } from '../../match/workers/employGuide';
import { isLate } from '../../match/workers/isLate';
import type { Debrief } from '../../present/debrief';
import { type Foresee, type Outlook, outlookFrom, type Stand } from '../../present/guide/outlook';
import type { Proposals } from '../../present/guide/prospects';
import { threatMap } from '../../present/guide/threats';
import { remember } from '../../present/remember';
import { nextFrame } from '../common/nextFrame';

const BATCH = 24;
/** Beyond this, a player is better served by a page that stutters than by one that waits. */
const LOADING_MS = 1500;

interface Errand {
  world: World;
  fighter: FighterId;
  stand: Stand;
  outlook: Signal<Outlook | undefined>;
}

type HiredGuide = ReturnType<typeof employGuide>;

const isOpen = ({ outlook }: Errand) => !outlook.peek();

/** The page does the sums itself while the worker is late in loading, if that cannot be kept alive, and on a single core. */
export class Scout {
  private guide: HiredGuide | undefined;
  private readonly state = signal<'loading' | 'late' | 'ready' | 'absent'>(
    navigator.hardwareConcurrency === 1 ? 'absent' : 'loading',
  );
  private readonly errands = new WeakMap<World, Map<string, Errand>>();
  private readonly proposals = new WeakMap<World, Proposals>();
  private readonly debriefs = new WeakMap<World, Debrief>();
  /** What the screen is waiting for, the latest first, and then what it may want soon. */
  private wanted: Errand[] = [];
  private planned: Errand[] = [];
  /** When all else is done, the worker gets ready for the turn after this world's. */
  private unrehearsed: World | undefined;
  private running = false;

  hire(world: World) {
    if (this.guide || this.isAbsent) return;
    this.guide = employGuide('The working-out of odds');
    const opened = this.guide.askAbout(world, (guide) => guide.open());
    opened.then(() => this.enter('ready'), this.giveUp);
    isLate(opened, LOADING_MS).then((late) => late && this.enter('late'));
  }

  /** Gives nothing if there is no need to wait. A turn is never held up for the worker to load. */
  prepareTurn({ world }: Table) {
    if (this.state.peek() !== 'ready' || !world.activation || this.proposals.has(world)) return;
    return this.guide
      ?.askAbout(world, (guide) => guide.proposals())
      .then((proposals) => void this.proposals.set(world, proposals), this.giveUp);
  }

  proposalsIn(world: World) {
    return this.proposals.get(world);
  }

  /** Takes the place of the last plan. */
  plan(world: World, fighter: FighterId, stands: readonly Stand[]) {
    if (this.isAbsent) return;
    this.planned = stands.map((stand) => this.errandFor(world, fighter, stand));
    this.unrehearsed = world;
    this.hire(world);
    this.keepBusy();
  }

  rest() {
    this.planned = [];
    this.unrehearsed = undefined;
  }

  foresee: Foresee = (table, fighter, stand) => {
    const errand = this.errandFor(table.world, fighter, stand);
    if (!isOpen(errand)) return errand.outlook.value;
    if (this.standsIn) return outlookFrom(table, fighter, stand);
    this.hire(table.world);
    this.wanted = [errand, ...this.wanted.filter((other) => other.world === errand.world && other !== errand)];
    this.keepBusy();
    return errand.outlook.value;
  };

  /** The chance of being taken down, at those of the planned stands that have been worked out. */
  threatMap(table: Table, fighter: FighterId, stands: readonly Stand[]) {
    const cells = stands.map(({ cell }) => cell);
    if (this.standsIn) return threatMap(table, fighter, cells);
    const chances = new Map<Cell, number>();
    for (const stand of stands) {
      const outlook = this.errandFor(table.world, fighter, stand).outlook.value;
      if (outlook) chances.set(stand.cell, outlook.danger.takeDown);
    }
    return chances;
  }

  /** A debrief takes the odds of every attack in the battle. */
  async prepareDebrief(world: World, setup: Setup, events: BattleEvent[]) {
    const { result } = world;
    if (this.state.peek() !== 'ready' || !result || this.debriefs.has(world)) return;
    await this.guide
      ?.askAbout(world, (guide) => guide.debrief(setup, events, result))
      .then((debrief) => this.debriefs.set(world, debrief), this.giveUp);
  }

  debriefIn(world: World) {
    return this.debriefs.get(world);
  }

  close() {
    this.guide?.dismiss();
  }

  private get isAbsent() {
    return this.state.peek() === 'absent';
  }

  private get standsIn() {
    return this.state.value === 'late' || this.state.value === 'absent';
  }

  private errandFor(world: World, fighter: FighterId, stand: Stand) {
    const known = remember(this.errands, world, () => new Map());
    const key = `${fighter} ${stand.cell} ${Boolean(stand.walking)} ${Boolean(stand.running)}`;
    return remember(known, key, () => ({ world, fighter, stand, outlook: signal(undefined) }));
  }

  private async keepBusy() {
    if (this.running) return;
    this.running = true;
    for (let job = this.nextJob(); job; job = this.nextJob()) {
      await job.catch(this.giveUp);
      if (document.hidden) await nextFrame();
    }
    this.running = false;
  }

  private nextJob() {
    const { guide, unrehearsed } = this;
    if (!guide || this.isAbsent) return;
    const errands = this.nextErrands();
    if (errands.length) return this.runErrands(guide, errands);
    return unrehearsed && this.rehearse(guide, unrehearsed);
  }

  private async runErrands(guide: HiredGuide, errands: Errand[]) {
    const [{ world, fighter }] = errands;
    const stands = errands.map(({ stand }) => stand);
    const outlooks = await guide.askAbout(world, (guide) => guide.outlooks(fighter, stands));
    batch(() => {
      for (const [place, outlook] of outlooks.entries()) errands[place].outlook.value = outlook;
    });
  }

  private async rehearse(guide: HiredGuide, world: World) {
    const more = await guide.askAbout(world, (guide) => guide.rehearse());
    if (!more && this.unrehearsed === world) this.unrehearsed = undefined;
  }

  private nextErrands() {
    this.wanted = this.wanted.filter(isOpen);
    return this.wanted.length ? [this.wanted[0]] : this.planned.filter(isOpen).slice(0, BATCH);
  }

  private enter(state: Scout['state']['value']) {
    if (!this.isAbsent) this.state.value = state;
  }

  private giveUp = () => this.enter('absent');
}
