// A long list has hundreds of pictures or forecasts, and a screenful is all that anybody is looking at.

/** So that scrolling finds them ready. The second margin is for panes that scroll by themselves. */
const NEARBY = { rootMargin: '300px', scrollMargin: '300px' };

const STINT_MS = 2;

const waiting = new Map<Element, () => void>();
const near = new Set<Element>();
let task: ReturnType<typeof setTimeout> | undefined;

function release(element: Element) {
  const work = waiting.get(element);
  forget(element);
  work?.();
}

function forget(element: Element) {
  waiting.delete(element);
  near.delete(element);
  observer.unobserve(element);
}

/** A few at a time, so that input and frames get their turn in between. */
function releaseNext() {
  const end = performance.now() + STINT_MS;
  // It is set first, so that work which throws does not hold up the rest.
  if (near.size > 1) task = setTimeout(releaseNext);
  for (const next of near) {
    release(next);
    if (performance.now() > end) return;
  }
}

const observer = new IntersectionObserver((entries) => {
  // What has been scrolled past goes on waiting.
  for (const { target, isIntersecting } of entries)
    if (isIntersecting && waiting.has(target)) near.add(target);
    else near.delete(target);
  clearTimeout(task);
  task = setTimeout(releaseNext);
}, NEARBY);

addEventListener('beforeprint', () => [...waiting.keys()].forEach(release));

/** Does the work once the element is on the screen or near it, or is about to be printed. Gives the way to call it off. */
export function whenSeen(element: Element, work: () => void) {
  waiting.set(element, work);
  observer.observe(element);
  return () => forget(element);
}
