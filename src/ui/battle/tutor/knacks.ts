import type { Knack } from '../../../tutorial/step';
import type { InputKind } from '../../common/inputKind';

/** How each thing is done, with whatever the player is using. */
export const KNACKS: Record<Knack, Record<InputKind, string>> = {
  move: {
    mouse: 'Point at a marked cell to preview it. Click to go.',
    touch: 'Tap a marked cell to preview it. Tap again to go.',
    keys: 'Take the arrow keys to a marked cell. Enter to go.',
  },
  aim: { mouse: 'Click Slag.', touch: 'Tap Slag.', keys: 'Press Tab until Slag is picked.' },
  attack: {
    mouse: 'Click him again, or the red button.',
    touch: 'Tap the red button.',
    keys: 'Press Enter to attack.',
  },
  pickWatch: { mouse: 'Click Watch.', touch: 'Tap Watch.', keys: 'Press 4.' },
  watch: { mouse: 'Click the red button.', touch: 'Tap the red button.', keys: 'Press Enter.' },
  pickCharge: { mouse: 'Click Hatchet.', touch: 'Tap Hatchet.', keys: 'Press 3.' },
  answer: { mouse: 'Click either answer.', touch: 'Tap either answer.', keys: 'Press 1 or 2.' },
};
