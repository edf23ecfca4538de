import { standingOfTeam } from '../../../battle/queries/standings';
import { roleOf } from '../../../battle/scenario/goals';
import { HUMAN } from '../../../battle/setup';
import type { World } from '../../../battle/world';
import { explain, explainBottle } from '../../../present/glossary';
import { circumstancesOf, progressOf, standOffTally } from '../../../present/progress';
import { moraleOf } from '../../../present/status';
import { percent } from '../../../present/wording';
import { BooksInForce } from '../../common/books/BooksInForce';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { SideMark, teamStyle } from '../../common/SideMark';
import { useBridge } from '../context';
import { GoalChips } from './GoalChips';

/** From this many rounds before the limit, the prize ground is what matters. */
const ENDGAME_ROUNDS = 3;

const hasPrize = ({ prize, scenario }: World) => prize.length > 0 && !scenario;

/** A side, and how near it is to a bottle test: a notch for each loss that it takes to get there. */
function Gang({ side }: { side: number }) {
  const { session } = useBridge();
  const table = session.table.value;
  const { round, terms, sides } = table.world;
  const { name, team, retreated, wild } = sides[side];
  const morale = moraleOf(table, side);
  const { lost, size, testsAt, holds, untilTest, due } = morale;
  const endgame = hasPrize(table.world) && !wild && terms.roundLimit - round < ENDGAME_ROUNDS;
  const outlook = due ? `Test due: ${percent(holds)} to hold` : `Bottle test in ${untilTest}`;
  return (
    <div
      class={`gang ${due ? 'due' : ''}`}
      style={teamStyle(session.setup.sides[side].livery)}
      {...term(explainBottle(table, side, morale))}
    >
      <SideMark seat={side} />
      <b class="display clipped">{name}</b>
      <span class="tally">
        {sides.filter((each) => !each.wild).length > 2 && !wild && `Team ${team + 1} · `}
        {endgame && `${standingOfTeam(table.world, team).onPrize} on the prize · `}
        {lost}/{size} lost
      </span>
      {testsAt > 0 && (
        <>
          <span class="bottle" aria-hidden="true">
            {Array.from({ length: testsAt }, (_, notch) => (
              <i key={notch} class={notch < lost ? 'lost' : ''} />
            ))}
          </span>
          <span class="outlook">{retreated || lost === size ? 'Gone' : outlook}</span>
        </>
      )}
    </div>
  );
}

/** A team's sides, its part in the scenario, and how far it has come. */
function Team({ team }: { team: number }) {
  const { session } = useBridge();
  const table = session.table.value;
  const { world } = table;
  const sides = [...world.sides.keys()].filter((side) => world.sides[side].team === team);
  const role = world.sides[sides[0]].wild ? undefined : roleOf(world, team);
  const goals = role ? (world.standOff ? [[standOffTally(table, team)]] : progressOf(world, team)) : [];
  return (
    <div class="team" style={teamStyle(session.setup.sides[sides[0]].livery)}>
      {sides.map((side) => (
        <Gang key={side} side={side} />
      ))}
      {role && sharedBrief(world) === undefined && (
        <small class="brief roomy">
          <b>{role.name}.</b> {role.brief}
        </small>
      )}
      <GoalChips goals={goals} />
    </div>
  );
}

/** Undefined where the teams have different aims. */
function sharedBrief(world: World) {
  const { scenario, terms } = world;
  if (!scenario)
    return `Break the enemy${hasPrize(world) ? `, or hold the prize ground when round ${terms.roundLimit} ends` : ''}`;
  const [{ brief }] = scenario.roles;
  return scenario.roles.every((role) => role.brief === brief) ? brief : undefined;
}

/** A phone has room for one brief, and only at the start. The scenario's name tells them all when tapped. */
function Opening() {
  const world = useBridge().session.world.value;
  const person = world.controller.indexOf(HUMAN);
  const role = roleOf(world, world.sides[world.deploying ?? world.side[Math.max(0, person)]].team);
  return role && world.round <= 1 ? <p class="tight brief">{role.brief}</p> : null;
}

export function GoalPanel() {
  const { session, trainer } = useBridge();
  const table = session.table.value;
  const { round, terms, sides, scenario } = table.world;
  // A drill has goals of its own, and is never saved.
  const gangsMatter = trainer?.entry.value.goals.some(({ kind }) => kind === 'bottle') ?? true;
  const brief = sharedBrief(table.world);
  const about = scenario && {
    title: `${scenario.name}: ${session.setup.level.name}`,
    text: scenario.roles.map((role) => `${role.name}: ${role.brief}`).join('\n'),
  };
  return (
    <section class="panel goal" aria-label="Goal">
      <header {...term(about ?? (hasPrize(table.world) ? explain('Prize ground') : undefined))}>
        <h2>{round ? `Round ${round} of ${terms.roundLimit}` : 'Deployment'}</h2>
        {scenario ? (
          <small class="clipped scenario">{scenario.name}</small>
        ) : (
          <small class="clipped roomy">{session.setup.level.name}</small>
        )}
      </header>
      {!trainer && brief && (
        <p class="roomy">
          <Icon name="goal" /> {brief}
        </p>
      )}
      <Opening />
      <BooksInForce books={terms.books} rules={terms.rules} />
      <GoalChips goals={[circumstancesOf(table)]} />
      {gangsMatter && [...new Set(sides.map(({ team }) => team))].map((team) => <Team key={team} team={team} />)}
    </section>
  );
}
