import { standingOfTeam } from '../../../battle/queries/standings';
import { moraleOf } from '../../../present/status';
import { percent } from '../../../present/wording';
import { Icon } from '../../common/Icon';
import { SideMark, teamStyle } from '../../common/SideMark';
import { useBridge } from '../context';

/** From this many rounds before the limit, the prize ground is what matters. */
const ENDGAME_ROUNDS = 3;

export function GoalPanel() {
  const { session } = useBridge();
  const table = session.table.value;
  const { round, terms, sides, prize } = table.world;
  const endgame = prize.length > 0 && terms.roundLimit - round < ENDGAME_ROUNDS;
  return (
    <section class="panel goal">
      <header>
        <h2>{round ? `Round ${round} of ${terms.roundLimit}` : 'Deployment'}</h2>
        <small class="clipped">{session.setup.level.name}</small>
      </header>
      <p>
        <Icon name="goal" /> Break the enemy
        {prize.length > 0 && `, or hold the gold ground when round ${terms.roundLimit} ends`}
      </p>
      {sides.map(({ name, team, retreated }, side) => {
        const { lost, size, testsAt, holds } = moraleOf(table, side);
        const hint = `Takes bottle tests from ${testsAt} lost, and would pass one ${percent(holds)} of the time.`;
        return (
          <div key={name} class="gang" style={teamStyle(session.setup.sides[side].livery)} title={hint}>
            <SideMark seat={side} />
            <b class="display clipped">{name}</b>
            {sides.length > 2 && <span>Team {team + 1} ·</span>}
            {endgame && <span>{standingOfTeam(table.world, team).onPrize} on gold ·</span>}
            <span class={lost >= testsAt ? 'bad' : ''}>{retreated ? 'Gone' : `${lost}/${size} lost`}</span>
          </div>
        );
      })}
      {!session.news.value.saved && (
        <p class="bad" role="alert">
          <Icon name="warning" /> This browser is not saving the battle. A reload would lose it.
        </p>
      )}
    </section>
  );
}
