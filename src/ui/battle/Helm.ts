// Turns a player's pointing and pressing into commands, by way of an intent that can be previewed first.

import { batch, computed, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import type { Order } from '../../battle/commands/handlers';
import { membersOf, occupantOf, teamOf } from '../../battle/queries/fighters';
import { HUMAN } from '../../battle/setup';
import type { World } from '../../battle/world';
import type { Cell } from '../../board/terrain';
import {
  type Action,
  type Gesture,
  type Guidance,
  type Hover,
  type Intent,
  NO_OVERLAY,
  sameHover,
} from '../../present/guide/guidance';
import { guideActivation } from '../../present/guide/modes/guideActivation';
import { type Brush, guideBrush } from '../../present/guide/modes/guideBrush';
import { guideDeployment } from '../../present/guide/modes/guideDeployment';
import { withWatchOf } from '../../present/guide/modes/guideWatchZone';
import { type Stand, standAfter } from '../../present/guide/outlook';
import { cycleTarget, intentFor, openingIntent, prospectsOf } from '../../present/guide/prospects';
import { Gaze } from './Gaze';
import { Scout } from './Scout';
import type { Session } from './Session';

const UNGUIDED: Guidance = { overlay: NO_OVERLAY, badges: [] };

/** The item after the one at `place`, or before it, going round. */
const following = <Item>(items: readonly Item[], place: number, step = 1) => items.at((place + step) % items.length);

export class Helm extends Gaze {
  readonly scout = new Scout();
  readonly threatsShown = signal(false);
  /** The GM's. While there is one, a click on the board is a ruling. */
  readonly brush = signal<Brush | undefined>(undefined);
  private readonly mooring = signal<{ hover: Hover; in: World } | null>(null);
  private readonly picked = signal<{ intent: Intent; in: World } | null>(null);

  /** What a tap or the keyboard's cursor is previewing. It lapses when the world moves on. */
  readonly marked = computed(() =>
    this.mooring.value?.in === this.session.world.value ? this.mooring.value.hover : undefined,
  );

  /** The mark, or else what the mouse is over: the board, or a portrait in the HUD. */
  override readonly hover = computed(() => this.marked.value ?? this.hovered.value);

  /** Whether a person is to give the next order. */
  readonly inCommand = computed(
    () =>
      !this.brush.value &&
      !this.session.busy.value &&
      this.session.controller === HUMAN &&
      !this.session.news.value.question,
  );

  readonly prospects = computed(() => {
    const table = this.inCommand.value ? this.session.table.value : undefined;
    if (!table?.world.activation) return undefined;
    return prospectsOf(table, this.scout.proposalsIn(table.world), this.scout.foresee);
  });

  readonly intent = computed((): Intent => {
    const [picked, world, prospects] = [this.picked.value, this.session.world.value, this.prospects.value];
    // The fighter being placed stays picked; any other intent lapses when the world moves on.
    if (picked && (picked.in === world || (world.deploying !== null && picked.in.deploying === world.deploying)))
      return picked.intent;
    return prospects ? openingIntent(prospects) : { action: 'move' };
  });

  /** False for an attack that the game has lined up by itself, which Space must not commit. */
  readonly deliberate = computed(
    () => this.picked.value?.in === this.session.world.value && Boolean(this.prospects.value),
  );

  readonly guidance = computed((): Guidance => {
    const [table, prospects, hover] = [this.session.table.value, this.prospects.value, this.hover.value];
    if (this.brush.value) return guideBrush(table, this.brush.value, hover);
    const { deploying } = table.world;
    if (this.inCommand.value && deploying !== null)
      return guideDeployment(table, deploying, this.intent.value, hover, this.scout.foresee);
    const guidance = prospects ? guideActivation(prospects, this.intent.value, hover) : UNGUIDED;
    return withWatchOf(table, hover.fighter ?? this.inspected.value, guidance);
  });

  /** The chance of being taken down in each cell on offer, while that is asked for. */
  readonly threatMap = computed(() => {
    const actor = this.threatsShown.value ? this.actor.value : undefined;
    return actor === undefined ? undefined : this.scout.threatMap(this.session.table.value, actor, this.stands.value);
  });

  /** Apart from the guidance, so that a mere hover does not redraw what depends on this alone. */
  readonly actor = computed(() => this.guidance.value.overlay.actor);

  /** The actor's own cell, and those on offer to it. */
  private readonly stands = computed((): Stand[] => {
    const [actor, prospects] = [this.actor.value, this.prospects.value];
    if (prospects) return [undefined, ...prospects.moves.values()].map((route) => standAfter(prospects, route));
    if (actor === undefined) return [];
    const world = this.session.world.value;
    const free = world.zones[teamOf(world, actor)].filter((cell) => occupantOf(world, cell) === undefined);
    return [world.position[actor], ...free].map((cell) => ({ cell }));
  });

  constructor(private readonly session: Session) {
    super();
  }

  /** Has the cells on offer looked at before they are pointed at. */
  scoutAhead = () => {
    const actor = this.actor.value;
    if (actor === undefined) this.scout.rest();
    else this.scout.plan(this.session.world.value, actor, this.stands.value);
  };

  perform = (gesture: Gesture | undefined) =>
    batch(() => {
      if (!gesture) return;
      if ('refusal' in gesture) return this.session.refuse(gesture.refusal);
      if ('inspect' in gesture) return this.inspect(gesture.inspect);
      this.inspected.value = undefined;
      if ('order' in gesture) return void this.carryOut(gesture.order, gesture.by);
      playSound('click');
      if ('ruling' in gesture) {
        if (!this.brush.value?.lasting) this.brush.value = undefined;
        return void this.session.send(gesture.ruling);
      }
      this.session.refusal.value = null;
      // The last dice would hide what is being lined up.
      this.session.dice.tray.value = null;
      this.picked.value = { intent: gesture.intent, in: this.session.world.value };
    });

  click = () => this.perform(this.guidance.value.click);
  confirm = () => this.perform(this.guidance.value.confirm);

  /** The first tap on something previews it and gives no order; the second is a click. */
  tap(hover: Hover) {
    if (this.marked.value && sameHover(hover, this.marked.value)) return this.click();
    this.mark(hover);
    const { click = { inspect: hover.fighter } } = this.guidance.value;
    if ('intent' in click || 'inspect' in click) this.perform(click);
  }

  mark(hover: Hover) {
    batch(() => {
      this.inspected.value = undefined;
      this.hovered.value = {};
      this.mooring.value = { hover, in: this.session.world.value };
    });
  }

  override setHover = (hover: Hover) =>
    batch(() => {
      this.mooring.value = null;
      this.hovered.value = hover;
    });

  /** Takes back the latest thing picked, and says whether there was any. */
  cancel = () => {
    const prospects = this.prospects.value;
    const opening = prospects && openingIntent(prospects);
    if (this.brush.value) this.brush.value = undefined;
    else if (this.inspected.value !== undefined) this.inspect(undefined);
    else if (opening && opening.action !== this.intent.value.action) this.aim(opening, true);
    else if (this.marked.value) this.setHover({});
    else return false;
    return true;
  };

  /** A number key: one of the answers to a question, or else an action. */
  press(place: number, action: Action) {
    const { question } = this.session.news.value;
    if (!question) this.choose(action);
    else if (question.kind === 'overwatch' && place < question.choices.length)
      this.session.send({ type: 'answer', fighter: question.fighter, choice: question.choices[place] });
  }

  choose(action: Action | 'end') {
    const prospects = this.prospects.value;
    if (!prospects) return;
    const refusal = prospects.refusals[action];
    if (refusal) this.perform({ refusal });
    else if (action === 'end') this.perform({ order: { type: 'end', fighter: prospects.fighter } });
    else this.aim(intentFor(prospects, action));
  }

  /** In deployment it picks the next fighter to place. It gives false when it leaves Tab to the browser. */
  cycleTarget(step: 1 | -1) {
    const [world, prospects, { actor }] = [this.session.world.value, this.prospects.value, this.guidance.value.overlay];
    if (world.deploying !== null && actor !== undefined) {
      const members = membersOf(world, world.deploying);
      return this.aim({ action: 'move', target: following(members, members.indexOf(actor), step) });
    }
    const intent = prospects && cycleTarget(prospects, this.intent.value, step);
    if (intent) return this.aim(intent);
    return prospects && step > 0 ? this.perform({ refusal: 'There is no target from here.' }) : false;
  }

  cycleVariant() {
    const { panel } = this.guidance.value;
    const variants = panel && 'variants' in panel ? panel.variants.filter(({ refusal }) => !refusal) : [];
    const next = following(
      variants,
      variants.findIndex(({ chosen }) => chosen),
    );
    if (next) this.perform({ intent: next.intent });
  }

  /** Adds one more enemy to a burst's targets, or goes back to the first alone. */
  cycleSharers() {
    const { panel } = this.guidance.value;
    if (panel?.kind !== 'attack' || !panel.sharers.length) return;
    const next = panel.sharers.find(({ chosen, refusal }) => !chosen && !refusal);
    this.perform({ intent: next?.intent ?? { ...this.intent.value, others: undefined } });
  }

  /** The order is dropped if the move before it is cut short. */
  private async carryOut(order: Order, by?: Cell) {
    const { fighter } = order;
    const { round } = this.session.world.value;
    if (by !== undefined) {
      await this.session.send({ type: 'move', fighter, to: by });
      const world = this.session.world.value;
      if (this.prospects.value?.fighter !== fighter || world.round !== round || world.position[fighter] !== by) return;
    }
    await this.session.send(order);
  }

  /** A target picked by key or button takes over from whatever was being pointed at. */
  private aim(intent: Intent, afresh = intent.target !== undefined) {
    if (afresh || this.marked.value) this.setHover({});
    this.perform({ intent });
  }
}
