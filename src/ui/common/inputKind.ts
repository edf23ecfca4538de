import { signal } from '@preact/signals';

export type InputKind = 'mouse' | 'keys' | 'touch';

/** Whatever the player used last, so that prompts can speak of it. */
export const inputKind = signal<InputKind>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

const POINTING_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Tab', 'Enter'];

function notePointer({ pointerType }: PointerEvent) {
  inputKind.value = pointerType === 'mouse' ? 'mouse' : 'touch';
}

function noteKey({ key }: KeyboardEvent) {
  // A shortcut alone does not mean that the hand has left the mouse.
  if (POINTING_KEYS.includes(key)) inputKind.value = 'keys';
}

addEventListener('pointerdown', notePointer, true);
addEventListener('pointermove', notePointer, true);
addEventListener('keydown', noteKey, true);
inputKind.subscribe((kind) => {
  document.documentElement.dataset.input = kind;
});
