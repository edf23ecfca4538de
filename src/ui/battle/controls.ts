import { storeyOf } from '../../board/terrain';
import type { Action } from '../../present/guide/guidance';
import type { Bridge } from './context';

/** In the order of the action bar, whose keys are 1 to 8. */
export const ACTIONS: readonly Action[] = [
  'move',
  'shoot',
  'melee',
  'watch',
  'jump',
  'finish',
  'disengage',
  'withdraw',
];

export const CONTROLS = [
  [
    'Move',
    'Point at a cell to see the path, cover and odds; click to go. Blue is a walk, which keeps your attack. Yellow is a run.',
  ],
  [
    'Attack',
    'Point at an enemy to see the odds. Click to pick them, and click again, or press Space or Enter, to attack.',
  ],
  ['Pick an action', '1 to 8, or the action bar'],
  ['Next or previous target', 'Tab, Shift+Tab'],
  ['Another weapon or fire mode', 'F'],
  ['End a charge in another cell', 'Click a red cell beside the target'],
  ['Change the weapons in hand', "Click a weapon on the fighter's card"],
  ['Cancel', 'Esc, or right click'],
  ['Undo, until a die is rolled', 'Z'],
  ['End the activation', 'E'],
  ['Skip the animation', 'Space'],
  ['Pan', 'Drag, the arrow keys, or W A S D'],
  ['Zoom', 'The wheel, + or −'],
  ['Cut away upper storeys', '[ and ], or Page Down and Page Up'],
  ['Find the active fighter', 'C'],
  ['Open the whole log', 'L'],
  ['Menu', 'Esc'],
];

const PAN_PX = 70;
export const ZOOM_STEP = 1.2;

export function cutAway({ topStorey, session }: Bridge, step: number) {
  topStorey.value = Math.max(0, Math.min(session.world.value.terrain.storeys - 1, topStorey.value + step));
}

export function locate({ stage, session, topStorey }: Bridge, id = session.world.value.activation?.fighter) {
  const { terrain, position } = session.world.value;
  if (id === undefined || position[id] < 0) return;
  topStorey.value = Math.max(topStorey.value, storeyOf(terrain, position[id]));
  stage.rig.glideTo(stage.pointOf(id, 'chest'));
}

function bindingsFor(bridge: Bridge, { shiftKey }: KeyboardEvent): [keys: string[], act: () => unknown][] {
  const { helm, session, stage, dialog, logOpen } = bridge;
  const pan = (x: number, y: number) => () => stage.rig.dragBy({ x: x * PAN_PX, y: y * PAN_PX });
  return [
    ...ACTIONS.map((action, place): [string[], () => void] => [[String(place + 1)], () => helm.press(place, action)]),
    [['e'], () => helm.choose('end')],
    [['z'], session.undo],
    [['f'], () => helm.cycleVariant()],
    [['tab'], () => helm.cycleTarget(shiftKey ? -1 : 1)],
    [
      [' '],
      () => {
        if (session.busy.value) session.skip();
        else if (helm.deliberate.value) helm.confirm();
      },
    ],
    [['enter'], helm.confirm],
    [
      ['escape'],
      () => {
        if (!helm.cancel()) dialog.value = 'menu';
      },
    ],
    [
      ['l'],
      () => {
        logOpen.value = !logOpen.value;
      },
    ],
    [['c'], () => locate(bridge)],
    [['[', 'pagedown'], () => cutAway(bridge, -1)],
    [[']', 'pageup'], () => cutAway(bridge, 1)],
    [['+', '='], () => stage.rig.zoomBy(ZOOM_STEP)],
    [['-'], () => stage.rig.zoomBy(1 / ZOOM_STEP)],
    [['a', 'arrowleft'], pan(1, 0)],
    [['d', 'arrowright'], pan(-1, 0)],
    [['w', 'arrowup'], pan(0, 1)],
    [['s', 'arrowdown'], pan(0, -1)],
  ];
}

/** Held down, these would run through several activations. */
const ONCE_A_PRESS = [' ', 'enter', 'e', 'escape'];

export function handleKey(bridge: Bridge, event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  const browsers = (event.ctrlKey || event.metaKey || event.altKey) && key !== 'z';
  const buttons = event.target instanceof HTMLButtonElement && [' ', 'enter', 'tab'].includes(key);
  if (browsers || buttons || document.querySelector('dialog[open]') || (event.repeat && ONCE_A_PRESS.includes(key)))
    return;
  const act = bindingsFor(bridge, event).find(([keys]) => keys.includes(key))?.[1];
  // A binding that had nothing to do gives false, and leaves the key to the browser.
  if (act && act() !== false) event.preventDefault();
}
