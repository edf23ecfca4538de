import { Fragment } from 'preact';
import { placeOf, routeBetween } from '../../../campaign/map/routes';
import { percent } from '../../../present/wording';
import { useCampaign } from '../context';
import { chanceOfFight } from '../parts/tableOdds';

export function Route({ from, to }: { from: string; to: string }) {
  const { game } = useCampaign();
  const legs = routeBetween(game, from, to);
  const risks = legs.flatMap(({ tunnel }) => (tunnel.kind === 'safe' ? [] : `${tunnel.kind}-tunnel`));
  return (
    <p class="route">
      <b>{placeOf(game, from).name}</b>
      {legs.map(({ to: next, tunnel }) => (
        <Fragment key={next}>
          <i role="img" aria-label={`${tunnel.kind} tunnel to`} data-tunnel={tunnel.kind} />
          <b>{placeOf(game, next).name}</b>
        </Fragment>
      ))}
      {!legs.length && <span class="note">Already there</span>}
      {risks.length > 0 && <span class="bad">{percent(chanceOfFight(game, ...risks))} for a fight on the way</span>}
    </p>
  );
}
