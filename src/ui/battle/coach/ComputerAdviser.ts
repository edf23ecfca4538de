import type { Table } from '../../../battle/world';
import { employGuide } from '../../../match/workers/employGuide';
import type { Adviser } from './Coach';

const AI = 'hard';

/** Its computer is shown the world, and so knows no more than the player does. */
export class ComputerAdviser implements Adviser {
  readonly summary = 'The move that the hard AI would make, and why.';
  private guide: ReturnType<typeof employGuide> | undefined;

  advise({ world }: Table) {
    this.guide ??= employGuide('The adviser');
    return this.guide.askAbout(world, (guide) => guide.advise(AI));
  }

  close() {
    this.guide?.dismiss();
  }
}
