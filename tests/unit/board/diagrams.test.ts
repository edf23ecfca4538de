// The rules reference explains sight and cover with plans, which must show what the engine does.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lineFrom } from '../../../src/board/lineOfFire';
import { HOUSE_RULE_WORDS } from '../../../src/present/wording';
import { boardFrom } from '../support/plans';

const PAGE = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const DIAGRAMS = [...PAGE.matchAll(/^```(sight|cover)\n([^`]*)\n```$/gm)].map(([, kind, plan], index) => ({
  number: index + 1,
  kind,
  plan,
}));

/** The same plan, with every empty cell filled in by the engine. */
function redrawn(kind, plan) {
  const { terrain } = boardFrom(plan.replace(/[^#cM\s]/g, '.'));
  const fighter = plan.replace(/\s/g, '').indexOf('@');
  let cell = -1;
  return plan.replace(/\S/g, (symbol) => {
    cell++;
    if (cell === fighter || '#cM'.includes(symbol)) return symbol;
    const line = lineFrom(terrain, cell, fighter);
    if (!line) return 'x';
    return kind === 'sight' ? '.' : line.cover;
  });
}

describe('the rules reference', () => {
  test('has diagrams of both kinds, and no fenced block that is neither', () => {
    expect(new Set(DIAGRAMS.map(({ kind }) => kind))).toEqual(new Set(['sight', 'cover']));
    expect(PAGE.match(/^```/gm)).toHaveLength(DIAGRAMS.length * 2);
  });

  test.each(DIAGRAMS)('shows in diagram $number the $kind that the engine finds', ({ kind, plan }) => {
    expect(plan).toMatch(/^\S([ \n]\S)*$/);
    expect(plan).toBe(redrawn(kind, plan));
  });

  test('calls each house rule by its name in the set-up screen', () => {
    for (const { name } of Object.values(HOUSE_RULE_WORDS)) expect(PAGE).toContain(`**House rule.** _${name}._`);
  });
});
