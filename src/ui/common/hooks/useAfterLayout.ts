import type { RefObject } from 'preact';
import { type Inputs, useLayoutEffect } from 'preact/hooks';

/**
 * Does some measuring or scrolling once the next frame has been laid out, and before it is painted, so that it forces no
 * layout of its own. It is done again, and told so, whenever the element changes size.
 */
export function useAfterLayout(element: RefObject<Element | null>, work: (resized: boolean) => void, inputs: Inputs) {
  useLayoutEffect(() => {
    let calls = 0;
    const observer = new ResizeObserver(() => work(calls++ > 0));
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, inputs);
}
