// Turns a player's pointing and pressing into commands, by way of an intent that can be previewed first.
import { computed, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { HUMAN } from '../../battle/setup';
import type { FighterId, World } from '../../battle/world';
import {
  type Action,
  type Gesture,
  type Guidance,
  type Hover,
  type Intent,
  NO_OVERLAY,
} from '../../present/guide/guidance';
import { guideActivation } from '../../present/guide/guideActivation';
import { guideDeployment } from '../../present/guide/guideDeployment';
import { cycleTarget, intentFor, openingIntent, prospectsOf } from '../../present/guide/prospects';
import type { Session } from './Session';

const UNGUIDED: Guidance = { overlay: NO_OVERLAY, badges: [] };

export class Helm {
  /** From the board, or from a portrait in the HUD. */
  readonly hover = signal<Hover>({});
  private readonly picked = signal<{ intent: Intent; in: World } | null>(null);

  /** Whether a person is to give the next order. */
  readonly inCommand = computed(
    () => !this.session.busy.value && this.session.controller === HUMAN && !this.session.news.value.question,
  );

  readonly prospects = computed(() =>
    this.inCommand.value && this.session.world.value.activation ? prospectsOf(this.session.table.value) : undefined,
  );

  readonly intent = computed((): Intent => {
    const [picked, world, prospects] = [this.picked.value, this.session.world.value, this.prospects.value];
    // The fighter being placed stays picked; any other intent lapses when the world moves on.
    if (picked && (picked.in === world || (world.deploying !== null && picked.in.deploying === world.deploying)))
      return picked.intent;
    return prospects ? openingIntent(prospects) : { action: 'move' };
  });

  /** False for an attack that the game has lined up by itself, which the key that also skips must not commit. */
  readonly deliberate = computed(
    () => this.picked.value?.in === this.session.world.value && Boolean(this.prospects.value),
  );

  readonly guidance = computed((): Guidance => {
    if (!this.inCommand.value) return UNGUIDED;
    const [table, prospects] = [this.session.table.value, this.prospects.value];
    const { deploying } = table.world;
    if (deploying !== null) return guideDeployment(table, deploying, this.intent.value, this.hover.value);
    return prospects ? guideActivation(prospects, this.intent.value, this.hover.value) : UNGUIDED;
  });

  constructor(private readonly session: Session) {}

  perform = (gesture: Gesture | undefined) => {
    if (!gesture) return;
    if ('refusal' in gesture) this.session.refuse(gesture.refusal);
    else if ('order' in gesture) this.session.send(gesture.order);
    else {
      playSound('click');
      this.session.refusal.value = null;
      this.picked.value = { intent: gesture.intent, in: this.session.world.value };
    }
  };

  click = () => this.perform(this.guidance.value.click);
  confirm = () => this.perform(this.guidance.value.confirm);

  /** Says whether there was anything to cancel. */
  cancel = () => {
    const prospects = this.prospects.value;
    const opening = prospects && openingIntent(prospects);
    if (!opening || opening.action === this.intent.value.action) return false;
    this.perform({ intent: opening });
    return true;
  };

  /** A number key: one of the answers to a question, or else an action. */
  press(place: number, action: Action) {
    const { question } = this.session.news.value;
    if (!question) this.choose(action);
    else if (place < question.choices.length)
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

  cycleTarget(step: 1 | -1) {
    const prospects = this.prospects.value;
    const intent = prospects && cycleTarget(prospects, this.intent.value, step);
    if (intent) this.aim(intent);
    else if (prospects && step > 0) this.perform({ refusal: 'There is no target from here.' });
    // With nothing to aim at, Shift+Tab is the keyboard's way to the buttons.
    return Boolean(intent) || step > 0;
  }

  cycleVariant() {
    const { panel } = this.guidance.value;
    const variants = panel && 'variants' in panel ? panel.variants.filter(({ refusal }) => !refusal) : [];
    const next = variants[(variants.findIndex(({ chosen }) => chosen) + 1) % variants.length];
    if (next) this.perform({ intent: next.intent });
  }

  /** For a portrait in the HUD, which stands in for the figure. */
  pointAt(fighter: FighterId) {
    return {
      onPointerEnter: () => this.setHover({ fighter }),
      onPointerLeave: () => this.setHover({}),
    };
  }

  setHover = (hover: Hover) => {
    this.hover.value = hover;
  };

  /** A target picked by key takes over from whatever the pointer was left resting on. */
  private aim(intent: Intent) {
    if (intent.target !== undefined) this.setHover({});
    this.perform({ intent });
  }
}
