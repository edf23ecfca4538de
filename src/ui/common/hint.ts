/** Spread on an element, so that it explains itself on hover, focus or long press. */
export const hint = (text: string | undefined, title?: string) =>
  text ? { 'data-hint': text, 'data-hint-title': title } : {};
