import { type Battle, startBattle, submit } from '../../battle/battle';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import { Computer } from '../../match/workers/Computer';
import { seededDice } from '../../rules/dice';
import { RULESET } from '../../ruleset/ruleset';
import { nextFrame } from '../common/nextFrame';
import { frontLine } from './frontLine';

/** The fight is worth watching once the gangs are this close, or by this round. */
const JOINED = { cells: 4, round: 4 };

/** A battle that the computer plays against itself, for show. Nothing of it is saved. */
export class Skirmish {
  private readonly computer = new Computer();
  private battle: Battle;

  constructor(setup: Setup, seed: string) {
    this.battle = startBattle(RULESET, setup, seededDice(seed)).battle;
  }

  get world() {
    return this.battle.world;
  }

  /** Plays one command. */
  async advance(): Promise<BattleEvent[]> {
    if (document.hidden) await nextFrame();
    const { world, pending } = this.battle;
    const command = await this.computer.choose('normal', world, pending?.question ?? null);
    const outcome = submit(RULESET, this.battle, command);
    if ('refusal' in outcome) throw new Error(outcome.refusal);
    this.battle = outcome.battle;
    return outcome.events;
  }

  async skipApproach() {
    while (this.world.round < JOINED.round && (frontLine(this.world)?.gap ?? 0) > JOINED.cells && !this.world.result)
      await this.advance();
  }

  close() {
    this.computer.close();
  }
}
