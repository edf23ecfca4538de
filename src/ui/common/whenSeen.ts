// A long list has hundreds of pictures, and a screenful is all that anybody is looking at.

/** So that scrolling finds them painted. The second margin is for panes that scroll by themselves. */
const NEARBY = { rootMargin: '300px', scrollMargin: '300px' };

const waiting = new Map<Element, () => void>();

function release(element: Element) {
  const paint = waiting.get(element);
  forget(element);
  paint?.();
}

function forget(element: Element) {
  waiting.delete(element);
  observer.unobserve(element);
}

const observer = new IntersectionObserver((entries) => {
  // Each has a task of its own, so that a screenful never blocks input.
  for (const { target, isIntersecting } of entries) if (isIntersecting) setTimeout(release, 0, target);
}, NEARBY);

addEventListener('beforeprint', () => [...waiting.keys()].forEach(release));

/** Paints once the element is on the screen or near it, or is about to be printed. Gives the way to call it off. */
export function whenSeen(element: Element, paint: () => void) {
  waiting.set(element, paint);
  observer.observe(element);
  return () => forget(element);
}
