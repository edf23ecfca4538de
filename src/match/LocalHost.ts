import { answerByOdds } from '../ai/scoring/appraisal';
import { type Battle, controllerOf, startBattle, submit } from '../battle/battle';
import type { AnyCommand } from '../battle/commands/anyCommand';
import type { Command } from '../battle/commands/command';
import type { BattleEvent } from '../battle/events';
import { isRuling } from '../battle/gm/rulers';
import { HUMAN, type Setup } from '../battle/setup';
import { InputError } from '../content/inputError';
import { hasDice, whyNotRun } from '../replay/branch';
import { overruled } from '../replay/overrule';
import { type BattleRecord, battleFrom, eventsOf, GM, newRecord, recorded } from '../replay/record';
import { rewound, undone } from '../replay/takeBack';
import { seededDice } from '../rules/dice';
import { RULESET } from '../ruleset/ruleset';
import { claimBattle, isUnsaved, keepBattle, loadBattle, Overtaken, summaryOf, watchRivals } from '../storage/battles';
import { scriptedOrder } from '../tutorial/progress';
import { startLessons, submitInLessons } from '../tutorial/setDice';
import { isGuided, SPARRING_AI, TUTOR, unguided } from '../tutorial/setup';
import type { Annotations, Chair, Host, News, Reply, Revision } from './host';
import { randomToken } from './randomToken';
import { Computer } from './workers/Computer';

/** Runs a battle in this page, and saves it after every command. */
export class LocalHost implements Host, Chair {
  private battle: Battle;
  private computer: Computer | undefined;
  private saving = Promise.resolve();
  private queued = false;

  private constructor(
    private readonly id: string,
    private record: BattleRecord,
    private revision: number,
    private amendedAt?: number,
    private readonly token = randomToken(),
  ) {
    this.battle = battleFrom(record);
  }

  /** Starts a battle, and gives its id. */
  static async create(setup: Setup, seed: string, annotations: Annotations = {}) {
    const dice = seededDice(seed);
    const opening = isGuided(setup) ? startLessons(setup, dice) : startBattle(RULESET, setup, dice);
    return LocalHost.adopt({ ...newRecord(setup, seed, opening), ...annotations });
  }

  /** Keeps a branch or an import as a battle of its own, and gives its id. */
  static async adopt(record: BattleRecord, id = randomToken()) {
    await new LocalHost(id, record, 0).save();
    return id;
  }

  static async open(id: string) {
    const { record, revision, amendedAt, savedBy } = await loadBattle(id);
    return new LocalHost(id, record, revision, amendedAt, savedBy);
  }

  /** Stops any other tab that is playing this battle, and listens for one that does likewise. Gives the way to stop listening. */
  takeCharge(onOvertaken: (error: Overtaken) => void) {
    if (!this.battle.world.result) claimBattle(this.id, this.token);
    return watchRivals(this.id, this.token, () => onOvertaken(new Overtaken()));
  }

  async join() {
    const sealed = hasDice(this.record)
      ? undefined
      : 'This copy keeps its seed back. Open its replay to play from there.';
    const fault = whyNotRun(RULESET, this.record) ?? (this.battle.world.result ? undefined : sealed);
    if (fault) throw new InputError(fault);
    return { ...this.news(eventsOf(this.record.entries)), setup: this.record.setup };
  }

  async send(command: AnyCommand): Promise<Reply> {
    if (command.type === 'rewind') return { refusal: 'Say how far to rewind.' };
    if (isRuling(command) || command.type === 'faces') return this.play(command, GM);
    return this.controller === undefined || this.controller === HUMAN
      ? this.play(command, HUMAN)
      : { refusal: "It is the computer's turn." };
  }

  async prompt(ai?: string): Promise<Reply> {
    const controller =
      this.controller === HUMAN && this.battle.pending?.question.kind !== 'dice' ? ai : this.controller;
    if (controller === undefined || controller === HUMAN) return { refusal: "It is not the computer's turn." };
    return this.play(await this.choose(controller), controller);
  }

  undo = () => this.goBack(undone(this.record));
  rewind = (event: number) => this.goBack(rewound(RULESET, this.record, event));
  overrule = (event: number, faces: number[]) =>
    this.goBack(overruled(RULESET, this.record, { event, faces }, answerByOdds));
  command = (order: Command) => this.play(order, this.controller === HUMAN ? HUMAN : GM);
  wholeRecord = async () => this.record;

  async annotate(change: Annotations) {
    this.record = { ...this.record, ...change };
    await this.save();
  }

  async revealSeed() {
    return this.battle.world.result && this.record.seed;
  }

  /** Hands the tutor's side to the usual computer player, for good. */
  async dismissTutor() {
    this.record = { ...this.record, setup: unguided(this.record.setup) };
    this.battle = battleFrom(this.record);
    await this.save();
  }

  close() {
    this.computer?.close();
  }

  private get controller() {
    const { world, pending } = this.battle;
    return controllerOf(world, pending?.question ?? null);
  }

  private async goBack(earlier: BattleRecord | { refusal: string }): Promise<Revision> {
    if ('refusal' in earlier) return earlier;
    const kept = eventsOf(earlier.entries.filter((entry, place) => entry === this.record.entries[place])).length;
    this.record = earlier;
    this.battle = battleFrom(earlier);
    await this.save();
    return { ...this.news(eventsOf(earlier.entries)), kept };
  }

  private async choose(ai: string): Promise<Command> {
    const { world, pending } = this.battle;
    if (ai === TUTOR) return scriptedOrder(world, eventsOf(this.record.entries)) ?? this.choose(SPARRING_AI);
    this.computer ??= new Computer();
    return this.computer.choose(ai, world, pending?.question ?? null);
  }

  private async play(command: AnyCommand, by: string): Promise<Reply> {
    const { setup, entries } = this.record;
    const outcome =
      isGuided(setup) && !isRuling(command) && command.type !== 'faces'
        ? submitInLessons(this.battle, eventsOf(entries), command)
        : submit(RULESET, this.battle, command);
    if ('refusal' in outcome) return outcome;
    this.battle = outcome.battle;
    this.record = recorded(this.record, command, by, outcome);
    await this.save();
    return this.news(outcome.events);
  }

  private news(events: BattleEvent[]): News {
    const earlier = undone(this.record);
    return {
      events,
      question: this.battle.pending?.question ?? null,
      whyNotUndo: 'refusal' in earlier ? earlier.refusal : null,
      saved: !isUnsaved(this.id),
    };
  }

  /** One at a time, since each save must follow the revision before it. One that has yet to start serves every change. */
  private save() {
    if (!this.queued)
      this.saving = this.saving
        .catch(() => {})
        .then(() => {
          this.queued = false;
          return this.store();
        });
    this.queued = true;
    return this.saving;
  }

  private async store() {
    const { id, record, revision, amendedAt, token } = this;
    const summary = { ...summaryOf(id, revision + 1, record, this.battle.world), amendedAt, savedBy: token };
    const stored = await keepBattle({ summary, record });
    if (!stored) return;
    this.revision = stored.summary.revision;
    if (stored.summary.amendedAt === amendedAt) return;
    this.amendedAt = stored.summary.amendedAt;
    this.record = { ...this.record, name: stored.record.name, notes: stored.record.notes };
  }
}
