import type { Order } from '../../../battle/commands/handlers';
import type { Table } from '../../../battle/world';
import { advise } from '../../../coach/advise';
import { Computer } from '../../../match/Computer';
import type { Adviser } from './Coach';

const AI = 'hard';

/** Its computer is shown the world, and so knows no more than the player does. */
export class ComputerAdviser implements Adviser {
  readonly summary = 'The move that the hard AI would make, and why.';
  private computer: Computer | undefined;

  async advise(table: Table) {
    const computer = this.computer ?? new Computer();
    this.computer = computer;
    try {
      return await advise(table, ({ world }) => computer.choose(AI, world, null) as Promise<Order>);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close() {
    this.computer?.close();
    this.computer = undefined;
  }
}
