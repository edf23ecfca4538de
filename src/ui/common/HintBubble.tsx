// The one bubble that shows whatever `hint` has attached to an element.
import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { LONG_PRESS_MS, SLOP_PX } from './touch';

const HOVER_MS = 280;
const GAP_PX = 8;

const subject = signal<HTMLElement | null>(null);

const hintedAt = ({ target }: Event) => (target instanceof Element ? target.closest<HTMLElement>('[data-hint]') : null);

function listen(ended: AbortSignal) {
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, { capture: true, signal: ended });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let touch: PointerEvent | undefined;
  const show = (element: HTMLElement | null, delay = 0) => {
    clearTimeout(timer);
    subject.value = delay ? null : element;
    if (element && delay) timer = setTimeout(show, delay, element);
  };

  on('pointerover', (event) => {
    const element = hintedAt(event);
    // Once one hint is up, its neighbours follow without the wait.
    if (event.pointerType === 'mouse' && element !== subject.value) show(element, subject.value ? 0 : HOVER_MS);
  });
  on('pointerdown', (event) => {
    touch = event.pointerType === 'mouse' ? undefined : event;
    show(touch ? hintedAt(event) : null, LONG_PRESS_MS);
  });
  on('pointermove', ({ x, y }) => touch && Math.hypot(x - touch.x, y - touch.y) > SLOP_PX && clearTimeout(timer));
  on('pointerup', () => touch && clearTimeout(timer));
  on('pointercancel', () => clearTimeout(timer));
  on('click', (event) => {
    const element = hintedAt(event);
    if (touch && element && element === subject.value) {
      // The finger was asking what it is, and not pressing it.
      event.preventDefault();
      event.stopPropagation();
    } else if (!element?.closest('button, a, label')) show(element);
    touch = undefined;
  });
  on('contextmenu', (event) => touch && hintedAt(event) && event.preventDefault());
  on('focusin', (event) => !touch && show(hintedAt(event)?.matches(':focus-visible') ? hintedAt(event) : null));
  on('keydown', ({ key }) => key !== 'Shift' && show(null));
  on('wheel', () => show(null));
}

export function HintBubble() {
  const bubble = useRef<HTMLDivElement>(null);
  const element = subject.value;
  useEffect(() => {
    const visit = new AbortController();
    listen(visit.signal);
    return () => visit.abort();
  }, []);
  useLayoutEffect(() => {
    const floating = bubble.current;
    if (!element || !floating) return;
    // Showing it afresh puts it above any dialog that has opened since.
    floating.showPopover();
    computePosition(element, floating, {
      strategy: 'fixed',
      placement: 'top',
      middleware: [offset(GAP_PX), flip({ crossAxis: false }), shift({ padding: GAP_PX, crossAxis: true })],
    }).then(({ x, y }) => Object.assign(floating.style, { left: `${x}px`, top: `${y}px` }));
    const { hint } = element.dataset;
    const stale = new MutationObserver(() => {
      if (!element.isConnected || element.dataset.hint !== hint) subject.value = null;
    });
    stale.observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-hint'] });
    return () => {
      stale.disconnect();
      floating.hidePopover();
    };
  }, [element]);
  return (
    <div ref={bubble} class="hint" popover="manual" role="tooltip">
      {element?.dataset.hintTitle && <b class="display">{element.dataset.hintTitle}</b>}
      {element?.dataset.hint}
    </div>
  );
}
