// Runs a campaign in this page. Work is done one piece at a time, and each step is saved before it is shown.
import { computed, signal } from '@preact/signals';
import { whyNotYet } from '../../campaign/fights/fights';
import { takenBack } from '../../campaign/gm/takeBack';
import type { CampaignRules } from '../../campaign/rules';
import type { Campaign } from '../../campaign/state/campaign';
import type { Fight } from '../../campaign/state/waiting';
import { fightOf, type Game, refuse, refuseFor } from '../../campaign/step';
import { type CoreCommand, submit } from '../../campaign/submit';
import { type BattleRecord, eventsOf, isOver } from '../../replay/record';
import { Overtaken } from '../../storage/battles';
import type { Saved } from '../../storage/campaigns';
import { openingOf } from './opening';
import { reportOf } from './reporting';
import { nextComputersFight } from './resolving';
import { isWorthStopping } from './skipping';

const MOST_UNDONE = 50;

/** One slot's storage, and the computer that fights for it. */
export interface Keeping {
  load(): Promise<Saved>;
  save(campaign: Campaign, last: Saved): Promise<Saved>;
  /** Undefined if it has been lost. */
  battle(id: string): Promise<BattleRecord | undefined>;
  /** For people to play. Gives its id. */
  begin(record: BattleRecord): Promise<string>;
  /** Stores a finished battle, in place of `begun`. Gives its id. */
  keep(record: BattleRecord, begun?: string): Promise<string>;
  fightOut(record: BattleRecord): Promise<BattleRecord>;
}

const MOVED_ON = 'This campaign has moved on in another tab';
const BATTLES_STAND = 'A battle cannot be taken back.';

export class CampaignHost {
  readonly game;
  readonly saved;
  readonly busy = signal<string | null>(null);
  /** Why the campaign as it stands is not in storage. */
  readonly unsaved = signal<Error | null>(null);
  /** Why fights that the computer should have fought are still waiting. */
  readonly stalled = signal<Error | null>(null);
  /** Something that went amiss and needs nothing done. It stays until it is read, or the next command. */
  readonly caution = signal<string | null>(null);
  private readonly past = signal<{ campaigns: Campaign[]; beyond: string }>({
    campaigns: [],
    beyond: 'There is nothing to take back.',
  });
  readonly whyNotUndo = computed(() => (this.past.value.campaigns.length ? undefined : this.past.value.beyond));
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    saved: Saved,
    rules: CampaignRules,
    private readonly keeping: Keeping,
  ) {
    this.saved = signal(saved);
    this.game = signal<Game>({ campaign: saved.campaign, rules });
  }

  send = <Command extends { type: string } = CoreCommand>(command: NoInfer<Command>) =>
    this.step(async () => {
      this.caution.value = null;
      await this.take(command as CoreCommand);
      await this.fightOthers();
    });

  skip = () =>
    this.step(async () => {
      for (let stop = false; !stop; ) {
        const before = this.campaign;
        await this.take({ type: 'endDay' });
        await this.fightOthers();
        stop = Boolean(this.stalled.peek()) || isWorthStopping(before, this.campaign);
      }
    });

  /** Gives the id of the fight's battle, which is begun only once. */
  play = (id: string) =>
    this.inTurn(async () => {
      const fight = this.due(id);
      if (fight.battle && (await this.battleOf(fight))) return fight.battle;
      const battle = await this.keeping.begin(openingOf(this.game.peek(), fight, false));
      await this.take({ type: 'engage', fight: id, battle });
      // No undo may lose a battle, which a forum can spend weeks on.
      const since = this.campaign.mode === 'gm' ? this.past.peek().campaigns : [];
      const campaigns = since
        .filter(({ fights }) => fights.some((each) => each.id === id))
        .map((each) => ({ ...each, fights: each.fights.map((old) => (old.id === id ? { ...old, battle } : old)) }));
      this.past.value = { campaigns, beyond: BATTLES_STAND };
      return battle;
    });

  resolve = (id: string) =>
    this.step(async () => {
      const fight = this.due(id);
      await this.fight(fight, `The computer is fighting the ${fight.name}…`);
      await this.fightOthers();
    });

  /** Settles the battles that have ended since it was last open, and gives their fights. */
  catchUp = () =>
    this.step(async () => {
      const settled: string[] = [];
      for (const { id } of this.campaign.fights) {
        // Settling one may call off another.
        const fight = this.campaign.fights.find((each) => each.id === id);
        const record = fight && !whyNotYet(this.game.peek(), fight) && (await this.battleOf(fight));
        if (!record || !isOver(record)) continue;
        await this.settle(fight, record, fight.battle);
        settled.push(id);
      }
      await this.fightOthers();
      return settled;
    });

  undo = () =>
    this.inTurn(async () => {
      refuseFor(this.whyNotUndo.peek());
      const { campaigns, beyond } = this.past.peek();
      await this.commit(takenBack(campaigns[campaigns.length - 1], this.campaign));
      this.past.value = { campaigns: campaigns.slice(0, -1), beyond };
    });

  saveAgain = () => this.inTurn(() => this.commit(this.campaign));

  /** Takes up what another tab has saved, unless this one has steps of its own that are not. */
  follow = (revision: number) =>
    this.inTurn(async () => {
      const isBehind = revision > this.saved.peek().slot.revision && !this.unsaved.peek();
      if (isBehind) await this.reload(`${MOVED_ON}.`);
    });

  private get campaign() {
    return this.game.peek().campaign;
  }

  private inTurn<Value>(work: () => Promise<Value>) {
    const done = this.queue.then(work).finally(() => {
      this.busy.value = null;
    });
    this.queue = done.catch(() => {});
    return done;
  }

  /** Work that one undo takes back. */
  private step<Value>(work: () => Promise<Value>) {
    return this.inTurn(async () => {
      const [before, past] = [this.campaign, this.past.peek()];
      try {
        return await work();
      } finally {
        // A reload has a past of its own.
        if (this.campaign !== before && this.past.peek() === past) {
          const beyond = whyNotBackTo(before, this.campaign);
          this.past.value = beyond
            ? { campaigns: [], beyond }
            : { ...past, campaigns: [...past.campaigns, before].slice(-MOST_UNDONE) };
        }
      }
    });
  }

  private async take(command: CoreCommand) {
    const outcome = submit(this.game.peek(), command);
    if ('refusal' in outcome) refuse(outcome.refusal);
    await this.commit(outcome.campaign);
  }

  /** Play goes on in memory after a failed save, and the next good one makes up for it. */
  private async commit(campaign: Campaign) {
    try {
      this.saved.value = await this.keeping.save(campaign, this.saved.peek());
      this.unsaved.value = null;
    } catch (error) {
      if (error instanceof Overtaken) {
        await this.reload(`${MOVED_ON}, so that was not done.`);
        throw error;
      }
      this.unsaved.value = error as Error;
    }
    this.game.value = { ...this.game.peek(), campaign };
  }

  private async reload(why: string) {
    this.saved.value = await this.keeping.load();
    this.game.value = { ...this.game.peek(), campaign: this.saved.peek().campaign };
    this.past.value = { campaigns: [], beyond: 'The last step was taken in another tab.' };
    this.caution.value = `${why} This is how it stands now.`;
    this.unsaved.value = null;
  }

  private due(id: string) {
    const fight = fightOf(this.game.peek(), id);
    refuseFor(whyNotYet(this.game.peek(), fight));
    return fight;
  }

  private battleOf = async ({ battle }: Fight) => (battle ? this.keeping.battle(battle) : undefined);

  private async fight(fight: Fight, busy: string) {
    this.busy.value = busy;
    const begun = await this.battleOf(fight);
    if (begun && isOver(begun)) return this.settle(fight, begun, fight.battle);
    const record = await this.keeping.fightOut(begun ?? openingOf(this.game.peek(), fight, true));
    const battle = await this.keeping.keep(record, begun && fight.battle).catch(() => {
      this.caution.value = 'The browser would not store a battle, so its result stands without a replay.';
      return undefined;
    });
    await this.settle(fight, record, battle);
  }

  private settle = ({ id }: Fight, { setup, entries }: BattleRecord, battle: string | undefined) =>
    this.take({ type: 'settle', fight: id, report: reportOf(setup, eventsOf(entries)), battle });

  /** A failure here does not take back the step that led to it. */
  private async fightOthers() {
    this.stalled.value = null;
    try {
      for (let fight = nextComputersFight(this.game.peek()); fight; fight = nextComputersFight(this.game.peek()))
        await this.fight(fight, this.campaign.mode === 'gm' ? `Fighting the ${fight.name}…` : 'Time passes…');
    } catch (error) {
      if (error instanceof Overtaken) throw error;
      this.stalled.value = error as Error;
    }
  }
}

/** A solo player has one try at each roll and each battle. */
function whyNotBackTo(before: Campaign, after: Campaign) {
  if (after.mode === 'gm') return undefined;
  // The end of a day does not tell of others' battles.
  if (after.aftermaths.length > before.aftermaths.length && after.day === before.day) return BATTLES_STAND;
  return JSON.stringify(before.dice) === JSON.stringify(after.dice) ? undefined : 'Dice that have been rolled stand.';
}
