import './orders.css';
import { useState } from 'preact/hooks';
import { daysToStrike, MOST_STAKE, PLANS, planText } from '../../../campaign/days/plans';
import { MOST_A_SIDE } from '../../../campaign/fights/fights';
import { polished } from '../../../campaign/journal';
import { membersAmong, planFor, ratingAmong, whyIdle } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { gangOf } from '../../../campaign/step';
import { capitalised } from '../../../content/words';
import { Switch } from '../../common/controls/Switch';
import { Overlay } from '../../common/Overlay';
import { teamStyle } from '../../common/SideMark';
import { useCampaign } from '../context';
import { CommandButton } from '../parts/CommandButton';
import { whenText } from '../parts/dates';
import { Figures } from '../parts/Figures';
import { PlanIcon } from '../parts/PlanIcon';
import { underOrders } from '../parts/underOrders';
import { PlacePicture } from '../pictures/Pictures';
import { startsOf } from './knownMarks';
import { PartyPicker } from './PartyPicker';
import { type Aim, cautionsFor, oppositionTo, prizeOf } from './planTerms';
import { Route } from './Route';

const USUAL_RACERS = 3;

function RaceTerms({ aim, onChange }: { aim: Aim; onChange(aim: Aim): void }) {
  return (
    <div class="race-terms">
      <label class="slider-field">
        <small>Stake</small>
        <input
          type="range"
          max={MOST_STAKE}
          step={10}
          value={aim.stake}
          onInput={(event) => onChange({ ...aim, stake: event.currentTarget.valueAsNumber })}
        />
        <b class="display">{aim.stake}</b>
      </label>
      <Switch on={Boolean(aim.unsanctioned)} onChange={(unsanctioned) => onChange({ ...aim, unsanctioned })}>
        Cut the Guild out
      </Switch>
    </div>
  );
}

export function PlanDialog({ aim: given, onClose }: { aim: Aim; onClose(): void }) {
  const { seat, game, gangId } = useCampaign();
  const whyNot = (member: Member) =>
    whyIdle(game, member) ?? (planFor(game, member) && `${member.sheet.name} is out with another party.`);
  const [aim, setAim] = useState(given);
  const [party, setParty] = useState(() =>
    underOrders(game, gangId)
      .flatMap((member) => (whyNot(member) ? [] : member.id))
      .slice(0, aim.kind === 'race' ? USUAL_RACERS : MOST_A_SIDE),
  );
  const plan = { ...aim, gang: gangId, party };
  const refusal = seat.whyNot({ type: 'plan', ...plan });
  const foe = gangOf(game, aim.foe);
  return (
    <Overlay
      class="order-dialog"
      title={capitalised(polished(game, planText(game, { ...plan, id: '' })))}
      onClose={onClose}
    >
      <PlacePicture place={aim.place} />
      <div class="plan-terms">
        <section>
          <h3>If you win</h3>
          <p>{prizeOf(game, aim)}</p>
        </section>
        <section style={teamStyle(foe.livery)}>
          <h3>Against {aim.kind === 'escape' ? 'vase hunters' : foe.name}</h3>
          <p>{oppositionTo(game, gangId, aim)}</p>
        </section>
      </div>
      {cautionsFor(game, plan).map((caution) => (
        <p key={caution} class="caution">
          {caution}
        </p>
      ))}
      {aim.kind === 'race' && <RaceTerms aim={aim} onChange={setAim} />}
      <PartyPicker party={party} whyNot={whyNot} onChange={setParty} />
      {startsOf(game, party).map((from) => (
        <Route key={from} from={from} to={aim.place} />
      ))}
      <Figures
        of={[
          { name: 'Strikes', value: party.length ? whenText(daysToStrike(game, plan)) : '–' },
          { name: 'Party', value: party.length },
          {
            name: 'Rating',
            value: ratingAmong(game, membersAmong(game, party)),
            hint: 'The cost of the party and its kit, plus its experience.',
          },
        ]}
      />
      <footer>
        <p class={refusal ? 'bad' : 'note'}>
          {refusal ?? (aim.kind === 'race' ? PLANS.race.summary : 'They leave their jobs until it is over.')}
        </p>
        <CommandButton class="button danger" sound="prime" command={{ type: 'plan', ...plan }} onDone={onClose}>
          <PlanIcon kind={aim.kind} /> Set out
        </CommandButton>
      </footer>
    </Overlay>
  );
}
