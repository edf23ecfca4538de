import { batch, signal } from '@preact/signals';
import { playSound } from '../../audio/sounds';
import { type BattleEvent, rollsDice } from '../../battle/events';
import type { World } from '../../battle/world';
import { type Bout, boutAfter, isTest } from '../../present/log/bout';
import { type Tray, trayOf } from '../../present/log/tray';
import type { Pacer } from '../../scenes/pacer';

/** Each throw of one attack is quicker than the last, so that a long burst or flurry does not drag. */
const TUMBLE = { firstMs: 290, quickening: 22, leastMs: 130 };
/** How much longer dice tumble when there is time to enjoy it. */
const SUSPENSE = 0.7;
/** A test has no shot or blow to fill the time while it is read. */
const READING_MS = 420;

/** Throws the dice of each roll into the tray. */
export class DiceCup {
  readonly tray = signal<Tray | null>(null);
  /** How far the dice in the air have come, from 0 to 1. */
  readonly tumble = signal(1);
  private bout: Bout | null = null;

  /** Must be given every event. It ends when the event's dice, if it has any, have landed. */
  async cast(event: BattleEvent, pacer: Pacer, world: World) {
    const bout = boutAfter(this.bout, event);
    this.bout = bout;
    if (!bout || bout.rolls.at(-1) !== event) return;
    if (rollsDice(event) && !pacer.instant) {
      const thrown = isTest(event) ? 0 : bout.rolls.filter(rollsDice).length - 1;
      const ms = Math.max(TUMBLE.leastMs, TUMBLE.firstMs - thrown * TUMBLE.quickening);
      if (!thrown) playSound('dice');
      await batch(() => {
        this.tray.value = trayOf(bout, 'falling', world);
        return pacer.play(ms * (1 + SUSPENSE * pacer.leisure), (progress) => {
          this.tumble.value = progress;
        });
      });
      if (!pacer.instant) playSound('diceLand');
    }
    this.tray.value = trayOf(bout, 'landed', world);
  }

  /** Gives time to read a roll that has been played out. */
  async linger(event: BattleEvent, pacer: Pacer) {
    if (event.type !== 'rolled' || this.bout?.rolls.at(-1) !== event) return;
    if (isTest(event)) await pacer.play(READING_MS);
    // An injury is its own drama, and the body must answer it at once.
    if (event.purpose !== 'injury' && (rollsDice(event) || event.purpose === 'clash')) await pacer.dwell(220);
  }

  clear() {
    this.bout = null;
    this.tray.value = null;
  }
}
