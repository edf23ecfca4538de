import { ACTIONS, hotkeyAt } from '../actions';
import type { Bridge } from '../context';
import { cutAway, toggle } from '../viewActions';
import { moveCursor } from './cellCursor';
import { type Binding, dispatchKey, lookBindings } from './lookKeys';

const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

/** Starts at whichever panel the player is most likely asking about. */
function enterPanels() {
  const stops = [
    '.card.pinned [tabindex]',
    '.desk [role="tab"][aria-selected="true"]',
    '.odds [tabindex]',
    '.tools button',
  ];
  focus(stops.find((selector) => document.querySelector(selector)) ?? '.board');
}

function offerWeapons({ helm }: Bridge) {
  helm.setHover({});
  helm.inspect(helm.prospects.value?.fighter);
  // The card has yet to be drawn.
  requestAnimationFrame(() => focus('.card button.weapon'));
}

/** These work while others are acting. */
function viewBindings(bridge: Bridge, event: KeyboardEvent): Binding[] {
  const { helm, dialog } = bridge;
  const { actor, aim } = helm.guidance.value.overlay;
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
    [['k'], () => bridge.desk?.toggle()],
    [['t'], () => toggle(helm.threatsShown)],
    [['[', 'pagedown'], cut(-1)],
    [[']', 'pageup'], cut(1)],
    ...lookBindings(bridge, event, aim?.target ?? actor),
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
    ...ACTIONS.map((action, place): Binding => [[hotkeyAt(place).toLowerCase()], () => helm.press(place, action)]),
    [['e'], () => helm.choose('end')],
    [['n'], () => bridge.coach?.toggle()],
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

export const handleKey = (bridge: Bridge, event: KeyboardEvent) =>
  // The key that skips gives no order as well.
  dispatchKey(event, () => [
    ...viewBindings(bridge, event),
    ...(bridge.skipping.press() ? [] : orderBindings(bridge, event)),
  ]);
