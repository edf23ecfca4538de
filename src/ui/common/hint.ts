/** Spread on an element, so that it explains itself on hover, focus or long press. */
export const hint = (text: string | undefined, title?: string) =>
  text ? { 'data-hint': text, 'data-hint-title': title, 'aria-description': text } : {};

/** For a word or figure that is not a button: the keyboard can reach it, and a plain tap explains it too. */
export const term = (about: { text?: string; title?: string } | undefined) =>
  about?.text ? { ...hint(about.text, about.title), tabIndex: 0 } : {};
