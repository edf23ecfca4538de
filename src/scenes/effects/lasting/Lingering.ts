import type { Bounds } from '../../../art/geometry';
import { project } from '../../../art/projection';
import type { Setup } from '../../../battle/setup';
import type { World } from '../../../battle/world';
import type { Cell } from '../../../board/terrain';
import { areSame } from '../../areSame';
import type { Figure } from '../../figures/Figure';
import type { Pacer } from '../../pacer';
import { propsIn } from '../../props/props';
import type { Viewpoint } from '../../Viewpoint';
import { CALM_LIGHT } from '../effect';
import type { Sketchpad } from '../Sketchpad';
import { afflictionsIn } from './afflictions';
import { chargesIn } from './charges';
import { cloudsOver, gasesOver, isVeiled, smokyCells } from './clouds';
import type { Presence, Presences } from './presence';
import { settingOf, sourcesOfSetting } from './setting';

interface Shown {
  presence: Presence;
  pad: Sketchpad;
  strength: number;
}

/**
 * Smoke, charges, props, grounds, conditions and the marks on fighters. They are drawn from the world, so a reload or
 * an undo needs nothing more.
 */
export class Lingering {
  private readonly present = new Map<string, Shown>();
  /** With those that are fading away. */
  private readonly drawn = new Set<Shown>();
  private smoky: readonly Cell[] = [];
  private sources: readonly unknown[] = [];
  private setting = { sources: [] as unknown[], presences: [] as Presences };

  constructor(
    private readonly newPad: () => Sketchpad,
    private readonly pacer: Pacer,
    private readonly view: Viewpoint,
    private readonly figures: readonly Figure[],
    private readonly setup: Setup,
  ) {}

  /** Jumps to a world. */
  show(world: World) {
    this.clear();
    this.follow(world, false);
  }

  follow(world: World, gradually = true) {
    const { view, present } = this;
    const setting = sourcesOfSetting(world);
    const shared = world.props.map(({ cell }) => world.position.includes(cell));
    const sources = [world.clouds, world.charges, world.traps, world.props, ...setting, ...shared, ...world.body];
    if (areSame(sources, this.sources)) return;
    if (!areSame(setting, this.setting.sources))
      this.setting = { sources: setting, presences: settingOf(world, this.setup, view) };
    this.sources = sources;
    this.smoky = smokyCells(world);
    const wanted = new Map([
      ...this.setting.presences,
      ...propsIn(world, view),
      ...cloudsOver(this.smoky, view),
      ...gasesOver(world, view),
      ...chargesIn(world, view, this.figures),
      ...afflictionsIn(world, this.figures),
    ]);
    for (const [key, shown] of present) {
      if (wanted.has(key)) continue;
      present.delete(key);
      this.fade(shown, (progress) => 1 - progress).then(() => this.discard(shown));
    }
    for (const [key, presence] of wanted) {
      if (present.has(key)) continue;
      const shown = { presence, pad: this.newPad(), strength: 1 };
      present.set(key, shown);
      this.drawn.add(shown);
      if (gradually) this.fade(shown, (progress) => progress);
    }
  }

  /** Whether smoke would hide a fighter who stood in a cell. */
  veils(cell: Cell) {
    const { view } = this;
    return this.smoky.some((smoke) => isVeiled(project(view.spotOf(cell)), project(view.spotOf(smoke))));
  }

  draw(time: number, topStorey: number, sight: Bounds) {
    for (const { presence, pad, strength } of this.drawn) {
      const order = presence.order(topStorey);
      pad.wipe();
      if (order === undefined) continue;
      pad.brightness = this.pacer.calm ? CALM_LIGHT : 1;
      pad.sortAt(order);
      presence.draw(pad, time, strength, sight);
    }
  }

  clear() {
    for (const shown of this.drawn) this.discard(shown);
    this.present.clear();
    this.sources = [];
  }

  private fade(shown: Shown, strengthAt: (progress: number) => number) {
    return this.pacer.play(shown.presence.fadeMs, (progress) => {
      shown.strength = strengthAt(progress);
    });
  }

  private discard(shown: Shown) {
    if (this.drawn.delete(shown)) shown.pad.destroy();
  }
}
