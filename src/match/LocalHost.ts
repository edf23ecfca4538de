import { type Battle, startBattle, submit, whoDecides } from '../battle/battle';
import type { Command } from '../battle/commands/command';
import type { BattleEvent } from '../battle/events';
import { HUMAN, type Setup } from '../battle/setup';
import { type BattleRecord, battleFrom, eventsOf, newRecord, recorded, undone } from '../replay/record';
import { seededDice } from '../rules/dice';
import { RULESET } from '../ruleset/ruleset';
import { loadBattle, Overtaken, saveBattle } from '../storage/battles';
import { scriptedOrder } from '../tutorial/progress';
import { startLessons, submitInLessons } from '../tutorial/setDice';
import { isGuided, SPARRING_AI, TUTOR, unguided } from '../tutorial/setup';
import { Computer } from './Computer';
import type { Host, News, Reply } from './host';

/** Battles that the browser refused to store live here until the page closes. */
const unsaved = new Map<string, { record: BattleRecord; revision: number }>();

/** Runs a battle in this page, and saves it after every command. */
export class LocalHost implements Host {
  private battle: Battle;
  private computer: Computer | undefined;

  private constructor(
    private readonly id: string,
    private record: BattleRecord,
    private revision: number,
  ) {
    this.battle = battleFrom(record);
  }

  /** Starts a battle, and gives its id. */
  static async create(setup: Setup, seed: string) {
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
    const dice = seededDice(seed);
    const record = newRecord(
      setup,
      seed,
      isGuided(setup) ? startLessons(setup, dice) : startBattle(RULESET, setup, dice),
    );
    await new LocalHost(id, record, 0).save();
    return id;
  }

  static async open(id: string) {
    const { record, revision } = unsaved.get(id) ?? (await loadBattle(id));
    return new LocalHost(id, record, revision);
  }

  async join() {
    return { ...this.news(eventsOf(this.record.entries)), setup: this.record.setup };
  }

  async send(command: Command): Promise<Reply> {
    return this.controller === undefined || this.controller === HUMAN
      ? this.play(command, HUMAN)
      : { refusal: "It is the computer's turn." };
  }

  async prompt(): Promise<Reply> {
    const { controller } = this;
    if (controller === undefined || controller === HUMAN) return { refusal: "It is not the computer's turn." };
    return this.play(await this.choose(controller), controller);
  }

  async undo(): Promise<Reply> {
    const earlier = undone(this.record);
    if ('refusal' in earlier) return earlier;
    this.record = earlier;
    this.battle = battleFrom(earlier);
    await this.save();
    return this.news(eventsOf(earlier.entries));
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
    const decider = whoDecides(world, pending?.question ?? null);
    return decider === undefined ? undefined : world.controller[decider];
  }

  private async choose(ai: string): Promise<Command> {
    const { world, pending } = this.battle;
    if (ai === TUTOR) return scriptedOrder(world, eventsOf(this.record.entries)) ?? this.choose(SPARRING_AI);
    this.computer ??= new Computer();
    return this.computer.choose(ai, world, pending?.question ?? null);
  }

  private async play(command: Command, by: string): Promise<Reply> {
    const { setup, entries } = this.record;
    const outcome = isGuided(setup)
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
      saved: !unsaved.has(this.id),
    };
  }

  private async save() {
    const { id, record, revision } = this;
    const { sides, level } = record.setup;
    const { round, result } = this.battle.world;
    try {
      await saveBattle(
        {
          id,
          revision: revision + 1,
          savedAt: Date.now(),
          sides: sides.map(({ name }) => name),
          level: level.name,
          round,
          over: Boolean(result),
        },
        record,
      );
      this.revision++;
      unsaved.delete(id);
    } catch (error) {
      if (error instanceof Overtaken) throw new Error('This battle has moved on in another tab.');
      unsaved.set(id, { record, revision });
    }
  }
}
