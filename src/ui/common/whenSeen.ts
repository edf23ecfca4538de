// A long list has hundreds of pictures or forecasts, and a screenful is all that anybody is looking at.

/** So that scrolling finds them ready. The second margin is for panes that scroll by themselves. */
const NEARBY = { rootMargin: '300px', scrollMargin: '300px' };

const waiting = new Map<Element, () => void>();

function release(element: Element) {
  const work = waiting.get(element);
  forget(element);
  work?.();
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

/** Does the work once the element is on the screen or near it, or is about to be printed. Gives the way to call it off. */
export function whenSeen(element: Element, work: () => void) {
  waiting.set(element, work);
  observer.observe(element);
  return () => forget(element);
}
