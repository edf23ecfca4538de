import { changeSettings, settings } from '../../settings';
import { ACTIONS, hotkeyAt } from '../actions';
import type { Bridge } from '../context';
import { cutAway, inspectNext, locate, toggle, ZOOM_STEP } from '../viewActions';
import { moveCursor } from './cellCursor';

const PAN_PX = 70;
/** Held down, these would run through several activations, or flicker. */
const ONCE_A_PRESS = [' ', 'enter', 'e', 'escape', 'q', 'r', 't', 'm', 'l'];
const MODIFIERS = ['shift', 'control', 'alt', 'meta', 'capslock'];
const FOR_A_FOCUSED_PANEL = [' ', 'enter', 'tab'];

/** A binding that had nothing to do gives false, and leaves the key to the browser. */
type Binding = [keys: string[], act: () => unknown];

const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

/** Starts at whichever panel the player is most likely asking about. */
function enterPanels() {
  const stops = ['.card.pinned [tabindex]', '.odds [tabindex]', '.tools button'];
  focus(stops.find((selector) => document.querySelector(selector)) ?? '.board');
}

function offerWeapons({ helm }: Bridge) {
  helm.setHover({});
  helm.inspect(helm.prospects.value?.fighter);
  // The card has yet to be drawn.
  requestAnimationFrame(() => focus('.card button.weapon'));
}

/** These work while others are acting. */
function viewBindings(bridge: Bridge, { shiftKey }: KeyboardEvent): Binding[] {
  const { stage, helm, dialog } = bridge;
  const pan = (x: number, y: number) => () => stage.rig.dragBy({ x: x * PAN_PX, y: y * PAN_PX });
  const panning = (arrow: string) => (shiftKey ? [arrow] : []);
  const cut = (step: number) => () => {
    cutAway(bridge, step);
    if (helm.marked.value) moveCursor(bridge, 0, 0);
  };
  const back = () => {
    if (document.activeElement?.closest('.hud')) focus('.board');
    else if (!helm.cancel()) dialog.value = 'menu';
  };
  return [
    [['escape'], back],
    [['h'], enterPanels],
    [['i'], () => inspectNext(bridge, shiftKey ? -1 : 1)],
    [['l'], () => toggle(bridge.logOpen)],
    [['t'], () => toggle(helm.threatsShown)],
    [['m'], () => changeSettings({ muted: !settings.value.muted })],
    [['c'], () => locate(bridge)],
    [['q'], () => stage.turnView(-1)],
    [['r'], () => stage.turnView(1)],
    [['[', 'pagedown'], cut(-1)],
    [[']', 'pageup'], cut(1)],
    [['+', '='], () => stage.rig.zoomBy(ZOOM_STEP)],
    [['-'], () => stage.rig.zoomBy(1 / ZOOM_STEP)],
    [['a', ...panning('arrowleft')], pan(1, 0)],
    [['d', ...panning('arrowright')], pan(-1, 0)],
    [['w', ...panning('arrowup')], pan(0, 1)],
    [['s', ...panning('arrowdown')], pan(0, -1)],
  ];
}

function orderBindings(bridge: Bridge, { shiftKey }: KeyboardEvent): Binding[] {
  const { helm, session } = bridge;
  const cursor = (across: number, down: number) => () => {
    focus('.board');
    moveCursor(bridge, across, down);
  };
  const commit = helm.marked.value ? helm.click : helm.confirm;
  return [
    ...ACTIONS.map((action, place): Binding => [[hotkeyAt(place)], () => helm.press(place, action)]),
    [['e'], () => helm.choose('end')],
    [['z'], session.undo],
    [['f'], () => helm.cycleVariant()],
    [['g'], () => helm.cycleSharers()],
    [['x'], () => offerWeapons(bridge)],
    [['tab'], () => helm.cycleTarget(shiftKey ? -1 : 1)],
    [[' '], () => (helm.marked.value || helm.deliberate.value) && commit()],
    [['enter'], commit],
    [['arrowleft'], cursor(-1, 0)],
    [['arrowright'], cursor(1, 0)],
    [['arrowup'], cursor(0, -1)],
    [['arrowdown'], cursor(0, 1)],
  ];
}

export function handleKey(bridge: Bridge, event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  const browsers = (event.ctrlKey || event.metaKey || event.altKey) && key !== 'z';
  const focused = event.target instanceof Element ? event.target : undefined;
  const panels = focused?.closest('.hud') && FOR_A_FOCUSED_PANEL.includes(key);
  const scrolls = focused?.closest('.log') && /^(arrow|page)/.test(key);
  if (browsers || panels || scrolls || event.defaultPrevented || MODIFIERS.includes(key)) return;
  if (document.querySelector('dialog[open]') || (event.repeat && ONCE_A_PRESS.includes(key))) return;
  // The key that skips gives no order as well.
  const bindings = [...viewBindings(bridge, event), ...(bridge.skipping.press() ? [] : orderBindings(bridge, event))];
  const act = bindings.find(([keys]) => keys.includes(key))?.[1];
  if (act && act() !== false) event.preventDefault();
}
