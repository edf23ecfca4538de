// The kinds of goal. Each judges the orders that were given and the odds that they had, and never looks at a die.
import { nameOf } from '../battle/queries/fighters';
import type { Table } from '../battle/world';
import { cellName } from '../board/cellNames';
import { listed } from '../content/words';
import { threatsAt } from '../present/guide/threats';
import { percent } from '../present/wording';
import { type Attempt, isPlayers, type Play, playsOf } from './attempt';
import { ENEMY, fighterNamed } from './drill';
import type { Goal } from './drillFile';
import { type Harm, harmsOf } from './harms';
import { routChance } from './routChance';

interface Evidence {
  start: Table;
  plays: Play[];
  harms: Harm[];
}

export interface Finding {
  met: boolean;
  /** What was achieved, in a few characters and in a sentence. */
  figure: string;
  why: string;
}

type GoalOf<Kind extends Goal['kind']> = Extract<Goal, { kind: Kind }>;

interface Judge<Kind extends Goal['kind']> {
  /** `*Stars*` mark the words to stress. */
  ask(goal: GoalOf<Kind>): string;
  judge(goal: GoalOf<Kind>, evidence: Evidence): Finding;
}

/** A goal is met or missed by the figure that the player is shown, which is never 0 for a possible thing. */
const shown = (chance: number) => (chance > 0 ? Math.max(1, Math.round(chance * 100)) : 0);

const toEnemies = ({ start, harms }: Evidence) => harms.filter(({ victim }) => start.world.side[victim] === ENEMY);

/** The last cell that a fighter was sent to, whether or not the dice let it arrive. */
function destinationOf({ start: { world }, plays }: Evidence, name: string) {
  const id = fighterNamed(world, name);
  const cells = plays.flatMap(({ order }) => (order.fighter === id && 'to' in order ? order.to : []));
  const cell = cells.at(-1) ?? world.position[id];
  return { id, cell, place: cellName(world.terrain, cell) };
}

function whyNoAttack({ start, plays }: Evidence) {
  const watch = plays.findLast((play) => isPlayers(play) && play.order.type === 'watch');
  return watch
    ? `${nameOf(start.world, watch.order.fighter)}’s watch had no shot: no enemy moved into a cell that it covered.`
    : 'No enemy was attacked.';
}

const JUDGES: { [Kind in Goal['kind']]: Judge<Kind> } = {
  hurt: {
    ask: ({ atLeast }) => `Attack with a chance to hurt of *${atLeast}% or more*.`,
    judge({ atLeast }, evidence) {
      const [best] = toEnemies(evidence).sort((a, b) => b.hurt - a.hurt);
      if (!best) return { met: false, figure: percent(0), why: whyNoAttack(evidence) };
      const figure = percent(best.hurt);
      const why = `${best.source} was ${figure} to hurt ${nameOf(evidence.start.world, best.victim)}.`;
      return { met: shown(best.hurt) >= atLeast, figure, why };
    },
  },
  catch: {
    ask: ({ atLeast }) => `Catch *${atLeast} enemies* under one template.`,
    judge({ atLeast }, evidence) {
      const caught = toEnemies(evidence).filter(({ caught }) => caught);
      const odds = caught.map(({ victim, hurt }) => `${percent(hurt)} to hurt ${nameOf(evidence.start.world, victim)}`);
      const why = caught.length ? `${caught[0].source} was ${listed(odds)}.` : 'No enemy was under a template.';
      return { met: caught.length >= atLeast, figure: `${caught.length} of ${atLeast}`, why };
    },
  },
  bottle: {
    ask: ({ atLeast }) => `Make it *${atLeast}% or more* that the enemy flee this round.`,
    judge({ atLeast }, { start, harms }) {
      const { tests, flees } = routChance(start, ENEMY, harms);
      const test = tests ? `, and ${percent(flees / tests)} to be failed if it came` : '';
      return {
        met: shown(flees) >= atLeast,
        figure: percent(flees),
        why: `A bottle test was ${percent(tests)} to come${test}.`,
      };
    },
  },
  risk: {
    ask: ({ fighter, atMost }) =>
      atMost ? `Keep ${fighter}’s chance of being hurt to *${atMost}% or less*.` : `Put ${fighter} at *no risk*.`,
    judge({ fighter, atMost }, { start, harms }) {
      const own = harms.filter(({ victim }) => victim === fighterNamed(start.world, fighter));
      const risk = 1 - own.reduce((unhurt, { hurt }) => unhurt * (1 - hurt), 1);
      const why = own.map(({ source, hurt }) => `${source} was ${percent(hurt)} to hurt ${fighter}.`).join(' ');
      return { met: shown(risk) <= atMost, figure: percent(risk), why: why || `Nothing could hurt ${fighter}.` };
    },
  },
  threat: {
    ask: ({ fighter, atMost }) =>
      `Leave ${fighter} in a cell with a *threat of ${atMost}%${atMost ? ' or less' : ''}*, even if the shot misses.`,
    judge({ fighter, atMost }, evidence) {
      const { id, cell, place } = destinationOf(evidence, fighter);
      // The enemy as they were at the start, so that a lucky shot makes no cell safer.
      const { takeDown, threats } = threatsAt(evidence.start, id, cell);
      const names = listed(threats.map(({ enemy }) => nameOf(evidence.start.world, enemy)));
      const why = threats.length
        ? `Before any die was rolled, ${names} could attack ${place}: ${percent(takeDown)} to take ${fighter} down.`
        : `No enemy could shoot or charge ${place}, even after a move.`;
      const figure = percent(takeDown);
      const onBoard = percent(
        threatsAt(evidence.plays.findLast(isPlayers)?.table ?? evidence.start, id, cell).takeDown,
      );
      const luck = onBoard === figure ? '' : ` The board showed ${onBoard} after the dice, but luck does not count.`;
      return { met: shown(takeDown) <= atMost, figure, why: why + luck };
    },
  },
  prize: {
    ask: ({ fighter }) => `Get ${fighter} on to the *prize ground*.`,
    judge({ fighter }, evidence) {
      const { cell, place } = destinationOf(evidence, fighter);
      const met = evidence.start.world.prize.includes(cell);
      return { met, figure: place, why: `${fighter} ${met ? 'made for' : 'stopped short of'} the prize ground.` };
    },
  },
};

const judgeOf = ({ kind }: Goal) => JUDGES[kind] as Judge<Goal['kind']>;

export const goalText = (goal: Goal) => judgeOf(goal).ask(goal);

export interface Verdict {
  passed: boolean;
  /** One for each goal. */
  findings: Finding[];
}

export function verdictOn(attempt: Attempt): Verdict {
  const { goals, start } = attempt.drill;
  const plays = playsOf(attempt);
  // The enemy's own attacks are the dice's answer to a decision, and no part of it.
  const decided = plays.filter((play) => isPlayers(play) || play.order.type === 'move');
  const evidence = { start, plays, harms: decided.flatMap(harmsOf) };
  const findings = goals.map((goal) => judgeOf(goal).judge(goal, evidence));
  return { passed: findings.every(({ met }) => met), findings };
}
