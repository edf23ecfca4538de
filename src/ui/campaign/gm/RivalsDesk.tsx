import { daysToStrike, planText } from '../../../campaign/days/plans';
import { playersOf } from '../../../campaign/gangs/leadership';
import { namesOf, polished } from '../../../campaign/journal';
import { balanceOf } from '../../../campaign/ledger';
import { holdingsOf } from '../../../campaign/map/territories';
import { leaderOf, ratingOf, rosterOf } from '../../../campaign/members/queries';
import type { Gang } from '../../../campaign/state/gang';
import type { Plan } from '../../../campaign/state/waiting';
import { gangOf } from '../../../campaign/step';
import { capitalised, counted } from '../../../content/words';
import { Switch } from '../../common/controls/Switch';
import { teamStyle } from '../../common/SideMark';
import { useCampaign } from '../context';
import { whenText } from '../parts/dates';
import { MemberFace } from '../parts/MemberFace';
import { Card } from './controls';
import { Grudges } from './Grudges';
import { gangsAfoot } from './pickers';
import { RulingButton, useRuling } from './ruling';
import { ScriptCard } from './ScriptCard';

function PlanLine({ plan }: { plan: Plan }) {
  const { game } = useCampaign();
  const gang = gangOf(game, plan.gang);
  const what = polished(game, planText(game, plan));
  return (
    <li style={teamStyle(gang.livery)}>
      <div>
        <small>
          {gang.name} against {gangOf(game, plan.foe).name} · strikes {whenText(daysToStrike(game, plan))}
        </small>
        <p>
          <b>{capitalised(what)}</b>: {namesOf(game, plan.party)}.
        </p>
      </div>
      <RulingButton
        class="button small"
        label={`Veto ${what}`}
        command={{ type: 'callOff', plan: plan.id, veto: true }}
      >
        Veto
      </RulingButton>
    </li>
  );
}

function RivalLine({ gang }: { gang: Gang }) {
  const { game } = useCampaign();
  const { rule } = useRuling();
  const leader = leaderOf(game, gang.id);
  return (
    <li style={teamStyle(gang.livery)}>
      {leader && <MemberFace member={leader} />}
      <div>
        <b>{gang.name}</b>
        <p class="note">
          {counted(rosterOf(game, gang.id).length, 'member')}, rating {ratingOf(game, gang.id)},{' '}
          {counted(holdingsOf(game, gang.id).length, 'territory', 'territories')}, bank {balanceOf(game, gang.id)}
        </p>
      </div>
      <Switch on={gang.computer} onChange={(on) => rule({ type: 'setComputer', gang: gang.id, on })}>
        Computer <span class="unseen">leads {gang.name}</span>
      </Switch>
    </li>
  );
}

export function RivalsDesk() {
  const { game, campaign } = useCampaign();
  const rivals = gangsAfoot(game).filter(({ id, computer }) => computer || !playersOf(game, id).length);
  return (
    <div class="gm-columns">
      <div>
        <Card title="Plans under way">
          {!campaign.plans.length && (
            <p class="note">No party is on its way anywhere. Rivals make their plans in the second half of a week.</p>
          )}
          <ul class="gm-lines">
            {campaign.plans.map((plan) => (
              <PlanLine key={plan.id} plan={plan} />
            ))}
          </ul>
        </Card>
        <ScriptCard />
      </div>
      <div>
        <Card title="Who leads the rivals">
          <p class="note">Off the computer, a gang does only what you order, and you fight its battles.</p>
          <ul class="gm-lines">
            {rivals.map((gang) => (
              <RivalLine key={gang.id} gang={gang} />
            ))}
          </ul>
        </Card>
        <Card title="Grudges">
          <Grudges />
        </Card>
      </div>
    </div>
  );
}
