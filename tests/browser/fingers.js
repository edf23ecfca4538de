/** Real touches, sent as the browser's own input. */
export async function fingersOf(player) {
  const { page } = player;
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints: touchPoints.map(({ x, y }, id) => ({ x, y, id })) });
  /** Each finger is a pair of points, from and to. */
  const slide = async (...fingers) => {
    await touch('touchStart', ...fingers.map(([from]) => from));
    await touch('touchMove', ...fingers.map(([, to]) => to));
    await touch('touchEnd');
    await player.settle();
  };
  /** Drags a place to the middle of the clear window first, if it is not on open board. */
  const reach = async (locate) => {
    const at = await locate();
    if (await page.evaluate(({ x, y }) => Boolean(document.elementFromPoint(x, y)?.matches('.board canvas')), at))
      return at;
    const { x, y, width, height } = await page.locator('.window').boundingBox();
    const middle = { x: x + width / 2, y: y + height / 3 };
    await slide([middle, { x: 2 * middle.x - at.x, y: 2 * middle.y - at.y }]);
    return locate();
  };
  const tap = async (locate) => {
    const { x, y } = await reach(locate);
    await page.touchscreen.tap(x, y);
    await player.settle();
  };
  const hold = async (at, until) => {
    await touch('touchStart', at);
    await until.waitFor();
    await touch('touchEnd');
  };
  return {
    slide,
    tapCell: (name) => tap(() => player.placeOfCell(name)),
    tapFighter: (name) => tap(() => player.placeOfFighter(name)),
    holdFighter: async (name, until) => hold(await reach(() => player.placeOfFighter(name)), until),
    async hold(element, until) {
      const { x, y, width, height } = await element.boundingBox();
      await hold({ x: x + width / 2, y: y + height / 2 }, until);
    },
  };
}
