import { type ReadonlySignal, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import type { FighterId } from '../../battle/world';
import type { Hover } from '../../present/guide/guidance';

/** Whom somebody is pointing at or inspecting, whether they play or only watch. */
export class Gaze {
  /** The fighter whose card stays up. */
  readonly inspected = signal<FighterId | undefined>(undefined);
  protected readonly hovered = signal<Hover>({});
  readonly hover: ReadonlySignal<Hover> = this.hovered;

  setHover = (hover: Hover) => {
    this.hovered.value = hover;
  };

  inspect(fighter: FighterId | undefined) {
    if (fighter !== undefined) playSound('select');
    this.inspected.value = fighter;
  }

  /** For a portrait in the HUD, which stands in for the figure. */
  pointAt(fighter: FighterId) {
    const hoverWith = (hover: Hover) => (event: PointerEvent) => event.pointerType === 'mouse' && this.setHover(hover);
    return { onPointerEnter: hoverWith({ fighter }), onPointerLeave: hoverWith({}) };
  }
}
