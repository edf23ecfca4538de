// The GM's hand on a live battle. Whatever it does first stops the battle, so it can be done at any time.
import { type Signal, signal } from '@preact/signals';
import { playSound } from '../../../audio/sounds';
import type { Audience } from '../../../battle/audience';
import type { Ruling } from '../../../battle/gm/ruling';
import type { FighterId } from '../../../battle/world';
import type { Chair, Revision } from '../../../match/host';
import type { Overlay } from '../../../present/guide/guidance';
import { firstOrderIn } from '../../../replay/firstOrderIn';
import type { Postbag } from '../../../replay/record';
import type { Usher } from '../curtain/Usher';
import type { Helm } from '../Helm';
import type { Session } from '../Session';
import { Clerk } from './Clerk';
import { InTray } from './InTray';

export type Tab = 'Orders' | 'Fighters' | 'Board' | 'Dice' | 'Story';

export class Desk {
  readonly open: Signal<boolean>;
  /** A player has asked for the desk, which would show what is hidden from them. */
  readonly asking = signal(false);
  readonly tray;
  readonly clerk;
  /** The way that an order under the pointer would go. */
  readonly preview = signal<Overlay | undefined>(undefined);

  // These outlive the panel, so that closing it or changing tab loses nothing.
  readonly tab = signal<Tab>('Orders');
  readonly subject = signal<FighterId | undefined>(undefined);
  readonly narration = signal('');
  readonly narrationFor = signal<Audience>('all');
  readonly rollsFor = signal<Audience>('all');
  readonly sheet = signal('');

  constructor(
    private readonly session: Session,
    private readonly chair: Chair,
    private readonly helm: Helm,
    private readonly usher: Usher,
    postbag: Postbag | undefined,
  ) {
    this.open = signal(Boolean(postbag));
    this.tray = new InTray(session, chair, postbag);
    this.clerk = new Clerk(session, chair, this.tray, this);
  }

  toggle = () => {
    if (!this.open.value && this.usher.viewer.value !== 'gm') this.asking.value = true;
    else this.setOpen(!this.open.value);
  };

  /** The battle was paused for the question, and takes up the GM's view as it goes on. */
  answer(open: boolean) {
    if (open) this.setOpen(true);
    this.asking.value = false;
  }

  show(tab: Tab) {
    this.open.value = true;
    this.tab.value = tab;
    this.helm.brush.value = undefined;
  }

  /** Says whether it was accepted. */
  async rule(ruling: Ruling) {
    await this.clerk.halt();
    await this.session.send(ruling);
    return !this.session.refusal.value;
  }

  async typeDice(on: boolean) {
    if (!on) await this.clerk.rollTheRest();
    await this.rule({ type: 'typeDice', on });
  }

  rewind = (event: number) => this.takeBack(() => this.chair.rewind(event));
  overrule = (event: number, faces: number[]) => this.takeBack(() => this.chair.overrule(event, faces));

  async rewindRound(round: number) {
    await this.rewind(firstOrderIn(await this.chair.wholeRecord(), round));
  }

  private setOpen(open: boolean) {
    playSound(open ? 'open' : 'close');
    this.open.value = open;
    this.helm.brush.value = undefined;
    if (!this.session.busy.value && !this.clerk.presides()) this.session.begin();
  }

  /** Narration that is taken back returns to the Story tab, and is secret there if any of it was. */
  private async takeBack(change: () => Promise<Revision>) {
    await this.clerk.halt();
    const passagesNow = () => this.session.events.filter((event) => event.type === 'narrated');
    const before = passagesNow();
    await this.session.revise(change);
    const struck = before.slice(passagesNow().length);
    if (!struck.length) return;
    const draft = this.narration.value ? [{ text: this.narration.value, audience: this.narrationFor.value }] : [];
    const [first, ...rest] = [...struck, ...draft];
    this.narration.value = [first, ...rest].map(({ text }) => text).join('\n\n');
    this.narrationFor.value = rest.every(({ audience }) => audience === first.audience) ? first.audience : 'gm';
  }
}
