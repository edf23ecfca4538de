/** A clicked button would otherwise keep the focus, and take Space and Tab for itself. */
export function leaveFocus(event: MouseEvent) {
  if (
    event.target instanceof Element &&
    event.target.closest('button, [data-hint]') &&
    !event.target.closest('dialog, .log ol, input, select, textarea')
  )
    event.preventDefault();
}
