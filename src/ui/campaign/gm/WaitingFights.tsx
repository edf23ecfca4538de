import { whyNotYet } from '../../../campaign/fights/fights';
import { placeOf } from '../../../campaign/map/routes';
import { useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { dateText } from '../parts/dates';
import { Card } from './controls';
import { RulingButton } from './ruling';

export function WaitingFights() {
  const { seat, game, campaign } = useCampaign();
  if (!campaign.fights.length) return null;
  return (
    <Card title="Waiting to be fought">
      <ul class="gm-lines">
        {campaign.fights.map((fight) => {
          const { id, name, place, sides, battle } = fight;
          const reason = seat.busy.value ?? whyNotYet(game, fight);
          return (
            <li key={id}>
              <div>
                <small>{dateText(fight)}</small>
                <p>
                  <b>{name}</b> in {placeOf(game, place).name}: {sides[0].name} against {sides[1].name}
                </p>
              </div>
              <ReasonButton class="button small primary" reason={reason} onClick={() => seat.play(id)}>
                {battle ? 'Go back to it' : 'Run it'}
              </ReasonButton>
              <ReasonButton class="button small" reason={reason} onClick={() => seat.resolve(id)}>
                Resolve
              </ReasonButton>
              <RulingButton
                class="button small"
                hint="It never happened: nobody wins, and nobody is hurt."
                command={{ type: 'cancelFight', fight: id }}
              >
                Call off
              </RulingButton>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
