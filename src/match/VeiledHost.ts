import { worldAfter } from '../battle/applyEvent';
import type { Audience } from '../battle/audience';
import type { AnyCommand } from '../battle/commands/anyCommand';
import { teamOf } from '../battle/queries/fighters';
import { HUMAN } from '../battle/setup';
import { copyFor } from '../replay/copyFor';
import { type BattleRecord, type Entry, eventsOf } from '../replay/record';
import { TeamView } from '../replay/TeamView';
import { MOVE_STANDS } from '../replay/takeBack';
import type { Chair, Host, News, Reply, Retelling, Revision } from './host';

type Whole = Host & Pick<Chair, 'wholeRecord'>;

/** The team of the person who sent each entry's command, if one did. */
function sendersOf({ setup, entries }: BattleRecord) {
  const world = worldAfter(setup, eventsOf(entries));
  const senderOf = ({ by, command }: Entry) =>
    by === HUMAN && command && 'fighter' in command ? teamOf(world, command.fighter) : undefined;
  return { senders: entries.map(senderOf), deploying: world.deploying !== null };
}

/** How many events there were when a team last gave up the screen to another. */
function lastSeenBy(record: BattleRecord, team: number) {
  const { senders } = sendersOf(record);
  const own = senders.lastIndexOf(team);
  const next = senders.findIndex((sender, place) => place > own && sender !== undefined);
  return eventsOf(next < 0 ? record.entries : record.entries.slice(0, next)).length;
}

/** A battle with the unspotted left out of all that it says. For the GM, it is the battle itself. */
export class VeiledHost implements Whole {
  private view: TeamView | undefined;

  constructor(
    private readonly whole: Whole,
    private viewer: Audience,
  ) {}

  get audience() {
    return this.viewer;
  }

  async join() {
    const { setup, ...news } = await this.whole.join();
    const { viewer } = this;
    this.view = viewer === 'gm' ? undefined : new TeamView(setup, viewer === 'all' ? null : viewer, false);
    const { entries } = await this.whole.wholeRecord();
    return { ...(await this.filtered(news, entries)), setup };
  }

  /** The battle again, for another viewer. The kept events are those that `returning` has been here for. */
  async showTo(viewer: Audience, returning?: number): Promise<Retelling> {
    this.viewer = viewer;
    const { setup, ...news } = await this.join();
    if (returning === undefined) return { ...news, kept: news.events.length };
    const record = await this.whole.wholeRecord();
    return { ...news, kept: copyFor(record, viewer, false).moments[lastSeenBy(record, returning)] };
  }

  send = async (command: AnyCommand) => this.veiled(await this.whole.send(command));

  /** Orders that go unnoticed are not reported one by one, since their number would tell. */
  async prompt(ai?: string): Promise<Reply> {
    const reply = await this.veiled(await this.whole.prompt(ai));
    return 'refusal' in reply || reply.events.length || !this.view?.waitsOnUnseen ? reply : this.prompt(ai);
  }

  async undo(): Promise<Revision> {
    if (!this.view) return this.whole.undo();
    if (!(await this.mayUndo())) return { refusal: MOVE_STANDS };
    const earlier = await this.whole.undo();
    return 'refusal' in earlier ? earlier : this.showTo(this.viewer);
  }

  wholeRecord = async () => copyFor(await this.whole.wholeRecord(), this.viewer, false).record;
  revealSeed = () => this.whole.revealSeed();
  close = () => this.whole.close();

  private veiled = async (reply: Reply) => ('refusal' in reply ? reply : this.filtered(reply));

  private async filtered(news: News, commands: readonly Pick<Entry, 'events'>[] = [news]): Promise<News> {
    const { view } = this;
    if (!view) return news;
    const events = commands.flatMap((command) => view.watchAll(command.events).flat());
    return { ...news, events, whyNotUndo: (await this.mayUndo()) ? news.whyNotUndo : MOVE_STANDS };
  }

  /** Only its own last order, and only while it can see every enemy or is still deploying. */
  private async mayUndo() {
    const { senders, deploying } = sendersOf(await this.whole.wholeRecord());
    return senders.at(-1) === this.viewer && (deploying || !this.view?.missesAnyone);
  }
}
