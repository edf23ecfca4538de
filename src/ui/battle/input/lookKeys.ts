// The keys for looking round, which a battle and a replay share.
import type { FighterId } from '../../../battle/world';
import { changeSettings, settings } from '../../settings';
import type { Gallery } from '../context';
import { cutAway, inspectNext, locate, toggle, ZOOM_STEP } from '../viewActions';

const PAN_PX = 70;
const MODIFIERS = ['shift', 'control', 'alt', 'meta', 'capslock'];
const FOR_A_FOCUSED_PANEL = [' ', 'enter', 'tab'];
/** Held down, these would run through several activations, or flicker. */
const ONCE_A_PRESS = [' ', 'enter', 'e', 'escape', 'q', 'r', 't', 'm', 'k', 'l', 'n', 'b', 'f', 'v'];

/** A binding that had nothing to do gives false, and leaves the key to the browser. */
export type Binding = [keys: string[], act: () => unknown];

export function lookBindings(gallery: Gallery, { shiftKey }: KeyboardEvent, subject: FighterId | undefined): Binding[] {
  const { stage } = gallery;
  const pan = (x: number, y: number) => () => stage.rig.dragBy({ x: x * PAN_PX, y: y * PAN_PX });
  const panning = (arrow: string) => (shiftKey ? [arrow] : []);
  return [
    [['i'], () => inspectNext(gallery, shiftKey ? -1 : 1, subject)],
    [['l'], () => toggle(gallery.logOpen)],
    [['m'], () => changeSettings({ muted: !settings.value.muted })],
    [['c'], () => locate(gallery)],
    [['q'], () => stage.turnView(-1)],
    [['r'], () => stage.turnView(1)],
    [['[', 'pagedown'], () => cutAway(gallery, -1)],
    [[']', 'pageup'], () => cutAway(gallery, 1)],
    [['+', '='], () => stage.rig.zoomBy(ZOOM_STEP)],
    [['-'], () => stage.rig.zoomBy(1 / ZOOM_STEP)],
    [['a', ...panning('arrowleft')], pan(1, 0)],
    [['d', ...panning('arrowright')], pan(-1, 0)],
    [['w', ...panning('arrowup')], pan(0, 1)],
    [['s', ...panning('arrowdown')], pan(0, -1)],
  ];
}

/** Runs the first binding for a key, unless the key belongs to the browser, a dialog or whatever has the focus. */
export function dispatchKey(event: KeyboardEvent, bindings: () => Binding[]) {
  const key = event.key.toLowerCase();
  const browsers = (event.ctrlKey || event.metaKey || event.altKey) && key !== 'z';
  const focused = event.target instanceof Element ? event.target : undefined;
  const panels = focused?.closest('.hud') && FOR_A_FOCUSED_PANEL.includes(key);
  const scrolls = focused?.closest('.log') && /^(arrow(up|down)|page)/.test(key);
  const typing = focused?.matches('input, textarea, select') && key !== 'escape';
  if (browsers || panels || scrolls || typing || event.defaultPrevented || MODIFIERS.includes(key)) return;
  if (document.querySelector('dialog[open]') || (event.repeat && ONCE_A_PRESS.includes(key))) return;
  const act = bindings().find(([keys]) => keys.includes(key))?.[1];
  if (act && act() !== false) event.preventDefault();
}
