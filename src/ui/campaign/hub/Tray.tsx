import { PATIENCE } from '../../../campaign/computer/schemes';
import { daysToStrike, planText } from '../../../campaign/days/plans';
import { polished, thrones } from '../../../campaign/journal';
import { placeOf } from '../../../campaign/map/routes';
import type { Member } from '../../../campaign/state/member';
import type { Plan } from '../../../campaign/state/waiting';
import { gangOf } from '../../../campaign/step';
import { counted } from '../../../content/words';
import { useCampaign } from '../context';
import { ChoiceCard } from '../parts/ChoiceCard';
import { CommandButton } from '../parts/CommandButton';
import { dateText, whenText } from '../parts/dates';
import { MemberFace } from '../parts/MemberFace';
import { PlanIcon } from '../parts/PlanIcon';
import { isInCommand } from '../parts/underOrders';
import { JobButton, RescueButton } from '../sector/OrderButtons';
import { rescueAim } from '../sector/planTerms';
import { FightCard } from './FightCard';
import { waitingOn } from './waiting';

function CaptiveCard({ member }: { member: Member }) {
  const { game } = useCampaign();
  if (!member.captivity) return null;
  const { by, ransom, since, mine } = member.captivity;
  const [captor, aim] = [gangOf(game, by), rescueAim(game, member)];
  const held = `The ${captor.name} hold ${member.sheet.name} in ${placeOf(game, aim.place).name}.`;
  const purse = isInCommand(game, member.gang) ? undefined : (member.owner ?? undefined);
  return (
    <article class="threat-card" aria-label={`${member.sheet.name} is a captive`}>
      <MemberFace member={member} />
      <p>
        {polished(game, held)}{' '}
        {captor.computer && !mine && (
          <b>Death or the mines await in {dateText({ day: since + PATIENCE }).toLowerCase()}.</b>
        )}
      </p>
      <div class="order-row">
        {ransom ? (
          <CommandButton class="button small" command={{ type: 'payRansom', member: member.id, purse }}>
            Pay {thrones(ransom)}
          </CommandButton>
        ) : null}
        <RescueButton captive={member} />
      </div>
    </article>
  );
}

function AttackCard({ plan }: { plan: Plan }) {
  const { game } = useCampaign();
  const { gang, kind, party, territory } = plan;
  const text = polished(game, `The ${gangOf(game, gang).name} have set out on ${planText(game, plan)}.`);
  const isOurs = game.campaign.territories.some(({ id, owner }) => id === territory && owner === plan.foe);
  return (
    <article class="threat-card" aria-label={text}>
      <PlanIcon kind={kind} />
      <p>
        {text}{' '}
        <b>
          {counted(party.length, 'fighter')}, striking {whenText(daysToStrike(game, plan))}.
        </b>
      </p>
      {isOurs && (
        <div class="order-row">
          <JobButton job={{ kind: 'guard', territory }} isUrgent />
        </div>
      )}
    </article>
  );
}

export function Tray() {
  const { game, gangId } = useCampaign();
  const { fights, choices, captives, attacks } = waitingOn(game, gangId);
  return (
    <section class="tray" aria-label="Waiting">
      {fights.map((fight) => (
        <FightCard key={fight.id} fight={fight} />
      ))}
      {choices.map((choice) => (
        <ChoiceCard key={choice.id} choice={choice} />
      ))}
      {attacks.map((plan) => (
        <AttackCard key={plan.id} plan={plan} />
      ))}
      {captives.map((member) => (
        <CaptiveCard key={member.id} member={member} />
      ))}
    </section>
  );
}
