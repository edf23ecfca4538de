import { type Battle, startBattle, submit } from '../../battle/battle';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import { Computer } from '../../match/Computer';
import { seededDice } from '../../rules/dice';
import { RULESET } from '../../ruleset/ruleset';

/** A hidden tab has no frames, so whatever waits for one rests there. */
export const nextFrame = () => new Promise(requestAnimationFrame);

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
    const { world, pending } = this.battle;
    const [command] = await Promise.all([
      this.computer.choose('normal', world, pending?.question ?? null),
      nextFrame(),
    ]);
    const outcome = submit(RULESET, this.battle, command);
    if ('refusal' in outcome) throw new Error(outcome.refusal);
    this.battle = outcome.battle;
    return outcome.events;
  }

  /** The first round is spent closing in. */
  async skipApproach() {
    while (this.world.round < 2 && !this.world.result) await this.advance();
  }

  close() {
    this.computer.close();
  }
}
