/** A hidden tab has no frames, so this is also how to wait until the tab can be seen. */
export const nextFrame = () => new Promise(requestAnimationFrame);
