const CELL_KINDS: Record<string, string> = {
  '@': 'fighter',
  '#': 'wall',
  c: 'piece',
  M: 'piece',
  '.': 'seen',
  x: 'unseen',
  0: 'exposed',
  1: 'light',
  2: 'heavy',
};

/** Turns the text plans of sight and cover into coloured grids. */
export function drawDiagrams(article: HTMLElement) {
  for (const code of article.querySelectorAll('code.language-sight, code.language-cover')) {
    const rows = code.textContent
      .trim()
      .split('\n')
      .map((row) => row.trim().split(' '));
    const grid = Object.assign(document.createElement('div'), { className: 'diagram' });
    grid.style.setProperty('--columns', String(rows[0].length));
    grid.append(
      ...rows
        .flat()
        .map((symbol) =>
          Object.assign(document.createElement('span'), { className: CELL_KINDS[symbol], textContent: symbol }),
        ),
    );
    code.parentElement?.replaceWith(grid);
  }
}
