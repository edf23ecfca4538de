import { standingOfTeam } from '../../../battle/queries/standings';
import { explain, explainBottle } from '../../../present/glossary';
import { qualityOf } from '../../../present/qualities';
import { moraleOf } from '../../../present/status';
import { percent } from '../../../present/wording';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { SideMark, teamStyle } from '../../common/SideMark';
import { useBridge } from '../context';

/** From this many rounds before the limit, the prize ground is what matters. */
const ENDGAME_ROUNDS = 3;

/** A side, and how near it is to a bottle test: a notch for each loss that it takes to get there. */
function Gang({ side }: { side: number }) {
  const { session } = useBridge();
  const table = session.table.value;
  const { round, terms, sides, prize } = table.world;
  const { name, team, retreated } = sides[side];
  const { lost, size, testsAt, holds, untilTest, due } = moraleOf(table, side);
  const endgame = prize.length > 0 && terms.roundLimit - round < ENDGAME_ROUNDS;
  const outlook = due ? `Test due: ${percent(holds)} to hold` : `Bottle test in ${untilTest}`;
  return (
    <div
      class={`gang ${due ? 'due' : ''}`}
      style={teamStyle(session.setup.sides[side].livery)}
      {...term(explainBottle(table, side))}
    >
      <SideMark seat={side} />
      <b class="display clipped">{name}</b>
      <span class="tally">
        {sides.length > 2 && `Team ${team + 1} · `}
        {endgame && `${standingOfTeam(table.world, team).onPrize} on the prize · `}
        {lost}/{size} lost
      </span>
      <span class="bottle" aria-hidden="true">
        {Array.from({ length: testsAt }, (_, notch) => (
          <i key={notch} class={notch < lost ? 'lost' : ''} />
        ))}
      </span>
      <span class="outlook">{retreated || lost === size ? 'Gone' : outlook}</span>
    </div>
  );
}

export function GoalPanel() {
  const { session, trainer } = useBridge();
  const { round, terms, sides, prize } = session.world.value;
  // A drill has goals of its own, and is never saved.
  const gangsMatter = trainer?.entry.value.goals.some(({ kind }) => kind === 'bottle') ?? true;
  return (
    <section class="panel goal" aria-label="Goal">
      <header {...term(prize.length ? explain('Prize ground') : undefined)}>
        <h2>{round ? `Round ${round} of ${terms.roundLimit}` : 'Deployment'}</h2>
        <small class="clipped roomy">{session.setup.level.name}</small>
      </header>
      {!trainer && (
        <p class="roomy">
          <Icon name="goal" /> Break the enemy
          {prize.length > 0 && `, or hold the prize ground when round ${terms.roundLimit} ends`}
        </p>
      )}
      {terms.conditions.map((id) => (
        <p key={id} class="roomy" data-condition={id}>
          <Icon name="warning" /> {qualityOf(id).name}. {qualityOf(id).summary}
        </p>
      ))}
      {gangsMatter && sides.map(({ name }, side) => <Gang key={name} side={side} />)}
      {!trainer && !session.news.value.saved && (
        <p class="bad" role="alert">
          <Icon name="warning" /> This browser is not saving the battle. A reload would lose it.
        </p>
      )}
    </section>
  );
}
