import { describe, expect, test } from 'vitest';
import { createWorld } from '../../../src/battle/world';
import { debriefOf } from '../../../src/present/debrief';
import { downfallsTold, fateOf } from '../../../src/present/debrief/fates';
import { featsTold } from '../../../src/present/debrief/feats';
import { battleLog } from '../../../src/present/log/battleLog';
import { marked } from '../../../src/present/report/markup';
import { reportOf } from '../../../src/present/report/report';
import { spokenLine } from '../../../src/present/spoken';
import { copyFor } from '../../../src/replay/copyFor';
import { eventsOf } from '../../../src/replay/record';
import { RULESET } from '../../../src/ruleset/ruleset';
import { builtInScenarios } from '../../../src/ruleset/scenarios';
import { outing } from './outings';

const EXTRAS = {
  skirmish: {
    hired: [
      ['truck', 'screeching-beast'],
      ['large-beast', 'ripperjack'],
    ],
  },
  assault: { conditions: ['collapsing-dome'] },
  'hit-and-run': { conditions: ['burning-wreckage'] },
  'training-day': { conditions: ['toxic-dump'] },
};
const NONSENSE = /undefined|null|NaN|Infinity|\[object|\w {2}\w| [,.]|\.\.|, ,|\(\)/;

const textOf = (record, scope = {}) => marked(reportOf(record, { dice: false, ...scope }), 'text');
const count = (text: string, pattern: RegExp) => text.match(new RegExp(pattern, 'g'))?.length ?? 0;

/** How often the prose must say something, by the events that it stands for. */
const TOLD: [RegExp, (event, world) => boolean][] = [
  [/gets the loot home/, ({ how }) => how === 'banked'],
  [/the cache at/, ({ deed }) => deed === 'search'],
  [/passes checkpoint/, ({ type }) => type === 'checkpointPassed'],
  [/breaches the base/, ({ type }) => type === 'breached'],
  [/The stand-off is over/, ({ type }) => type === 'drew'],
  [/The alarm goes up|raises the alarm|the alarm is raised/, ({ type }) => type === 'alarmRaised'],
  [/makes a clean getaway/, ({ how }) => how === 'escaped'],
  [/The dome (groans|gives way)/, ({ purpose }) => purpose === 'hazard'],
  [/ rams /, (event, { fighter }) => event.type === 'shot' && fighter[event.fighter].weapons[event.slot]?.id === 'ram'],
  [
    /(?<!machine) is wrecked/,
    (event, { fighter }) => event.how === 'out' && fighter[event.fighter].nature?.moves === 'drives',
  ],
];

describe.each(builtInScenarios().map(({ id, value }) => [id, value]))('a battle of %s', (id, scenario) => {
  let played: ReturnType<typeof outing> | undefined;
  const record = () => {
    played ??= outing(id, EXTRAS[id]);
    return played;
  };

  test('is reported with each of its turning points, once', () => {
    const events = eventsOf(record().entries);
    const world = createWorld(record().setup);
    const text = textOf(record());
    for (const [words, stands] of TOLD)
      expect(count(text, words), String(words)).toBe(events.filter((event) => stands(event, world)).length);
    if (id === 'skirmish') return;
    expect(text).toContain(scenario.roles[0].brief);
    expect(text).not.toContain('prize ground');
    expect(text.includes('\nObjectives\n')).toBe(scenario.roles[0].goals.length > 0);
  });

  test.each(['all', 0, 1])('makes sense in the report, the log and the debrief of audience %s', (audience) => {
    const { setup } = record();
    const events = eventsOf(copyFor(record(), audience).record.entries);
    const { lines, world } = battleLog(setup, events);
    const { advice, facts, deeds } = debriefOf(
      { world: createWorld(setup), ruleset: RULESET },
      events,
      world,
      world.result,
    );
    const told = [
      textOf(record(), { audience, dice: true }),
      textOf(record(), { audience, round: 1 }),
      ...lines.map((line) => spokenLine(world, line)),
      ...[advice.title, advice.because, advice.text, ...facts.map(({ note }) => note)],
      ...deeds.flatMap((own, fighter) => [
        fateOf(world, fighter, own),
        featsTold(own),
        ...downfallsTold(world, own).map(({ text }) => text),
      ]),
    ].flatMap((text) => text.split('\n'));
    expect(told.filter((line) => NONSENSE.test(line))).toEqual([]);
    expect(told.filter((line) => /(throws|fires|turns) (the|an?) (ram|envelop|screech|webs)\b/.test(line))).toEqual([]);
    expect(advice.title).not.toContain('Wild creatures');
    const goal = facts.find((fact) => fact.id === 'goal');
    expect(Boolean(goal)).toBe(scenario.roles[0].goals.length > 0);
    for (const { team, value, whole } of goal?.figures ?? [])
      expect(value === whole).toBe(world.result.reason === 'goal' && world.result.winner === team);
    if (id !== 'skirmish') expect(advice.id).not.toBe('prize');
  });

  test('credits each objective to whoever did it', () => {
    const { setup, entries } = record();
    const events = eventsOf(entries);
    const { world } = battleLog(setup, events);
    const { deeds } = debriefOf({ world: createWorld(setup), ruleset: RULESET }, events, world, world.result);
    const WORDS = { loot: /loot home/, site: /wrecked \d machine/i, cage: /opened the cage/i, cache: /searched/i };
    for (const { kind, doneBy } of world.props)
      if (doneBy !== null) expect(featsTold(deeds[doneBy])).toMatch(WORDS[kind]);
    for (const [fighter, own] of deeds.entries())
      expect(own.feats.filter((feat) => feat === 'passed')).toHaveLength(
        world.passes.filter((by) => by === fighter).length,
      );
  });
});
