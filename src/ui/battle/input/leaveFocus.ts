/** A clicked button would otherwise keep the focus, and take Space and Tab for itself. */
export function leaveFocus(event: MouseEvent) {
  const { target } = event;
  if (!(target instanceof Element) || !target.closest('button, [data-hint]')) return;
  if (target.closest('dialog, .log ol, input, select, textarea')) return;
  event.preventDefault();
  // A box that was being typed in would take the next shortcut for text.
  if (document.activeElement?.matches('textarea'))
    target.closest('.battle')?.querySelector<HTMLElement>('.board')?.focus();
}
