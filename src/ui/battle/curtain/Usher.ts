// Keeps the screen to the view of whoever is at it, and draws the curtain when it passes to another team.
import { batch, signal } from '@preact/signals';
import { playSound } from '../../../audio/sounds';
import type { Audience } from '../../../battle/audience';
import { whoDecides } from '../../../battle/battle';
import { teamOf } from '../../../battle/queries/fighters';
import type { FighterId } from '../../../battle/world';
import type { VeiledHost } from '../../../match/VeiledHost';
import type { LoggedLine } from '../../../present/log/battleLog';
import { viewerIn } from '../../../replay/seats';
import type { Gallery } from '../context';
import { frameOpening } from '../followPlayer';
import type { Doorman, Session } from '../Session';

/** Time for a player to see what came of their last order. */
const PARTING_MS = 900;

export interface HandOver {
  /** Who is to decide. */
  fighter: FighterId;
  /** What has happened in plain sight since that team had the screen. */
  missed: LoggedLine[];
  lift(): void;
}

export class Usher implements Doorman {
  readonly viewer;
  readonly handOver = signal<HandOver | undefined>(undefined);
  private gallery!: Gallery;

  constructor(
    private readonly session: Session,
    private readonly host: VeiledHost,
  ) {
    this.viewer = signal(host.audience);
  }

  takePost(gallery: Gallery) {
    this.gallery = gallery;
    this.session.doorman = this;
  }

  review(asking: boolean) {
    const { session } = this;
    const [world, viewer] = [session.world.value, this.viewer.value];
    const wanted = session.deputy?.presides() ? 'gm' : viewerIn(world);
    if (wanted === 'all' && asking) {
      const fighter = whoDecides(world, session.news.value.question) as FighterId;
      return teamOf(world, fighter) === viewer ? undefined : this.passTo(fighter);
    }
    // While the computer moves, the screen stays with whoever has it.
    const stays = wanted === viewer || (wanted === 'all' && viewer !== 'gm');
    return stays ? undefined : this.show(wanted);
  }

  private async show(viewer: Audience) {
    await this.session.retell(await this.host.showTo(viewer));
    this.viewer.value = viewer;
    if (viewer !== 'gm') this.forgetLastLook();
  }

  private async passTo(fighter: FighterId) {
    const { session, host } = this;
    const { pacer } = this.gallery.stage;
    const team = teamOf(session.world.value, fighter);
    if (typeof this.viewer.value === 'number') await pacer.play(PARTING_MS);
    const { kept, ...common } = await host.showTo('all', team);
    await new Promise<void>((lift) =>
      batch(() => {
        session.retell({ ...common, kept: common.events.length });
        this.viewer.value = 'all';
        this.handOver.value = { fighter, missed: session.log.value.filter(({ event }) => event >= kept), lift };
        this.forgetLastLook();
      }),
    );
    playSound('open');
    pacer.resume();
    await session.retell(await host.showTo(team, team), () => {
      this.forgetLastLook();
      this.viewer.value = team;
      this.handOver.value = undefined;
      // The HUD must be back in time to announce what follows.
      return new Promise(requestAnimationFrame);
    });
  }

  /** Where the last viewer left the camera and the pointer would tell where their fighters are. */
  private forgetLastLook() {
    const { helm, topStorey } = this.gallery;
    helm.inspect(undefined);
    helm.setHover({});
    this.session.refusal.value = null;
    topStorey.value = this.session.world.value.terrain.storeys - 1;
    frameOpening(this.gallery);
  }
}
