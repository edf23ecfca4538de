import { PARDON } from '../../../campaign/gangs/standing';
import { thrones } from '../../../campaign/journal';
import { priceFor, whyNotShop } from '../../../campaign/trade/market';
import { counted } from '../../../content/words';
import { Thrones } from '../../gangs/parts/Thrones';
import { useOwnGang } from '../gang/Outfitting';
import { CommandButton } from '../parts/CommandButton';
import { whenText } from '../parts/dates';
import { MemberFace } from '../parts/MemberFace';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { envoysOf } from './envoy';

function Envoy() {
  const { game, gang } = useOwnGang();
  const { bound, best } = envoysOf(game, gang.id);
  if (bound)
    return (
      <p class="envoy">
        <MemberFace member={bound.member} />
        {bound.member.sheet.name} is going to trade, and gets there {whenText(bound.leaves + bound.length)}. The shops
        open when that day is ended.
      </p>
    );
  if (!best) return <p>Nobody is free to go.</p>;
  const { member, length, days, dropped } = best;
  return (
    <>
      <p class="envoy">
        <MemberFace member={member} />
        {member.sheet.name} could be there {whenText(length)}
        {dropped ? `, in place of ${counted(dropped, 'other job')}` : ''}.
      </p>
      <CommandButton
        class="button primary"
        command={{ type: 'assign', members: [member.id], days, job: { kind: 'trade' } }}
      >
        <CampaignIcon name="trade" /> <span class="clipped">Send {member.sheet.name} to trade</span>
      </CommandButton>
    </>
  );
}

/** Whether Gelttown's shops are open, and the way to open them. */
export function Doors({ anywhere }: { anywhere?: boolean }) {
  const { game, gang } = useOwnGang();
  const reason = whyNotShop(game, gang);
  const markUp = priceFor(gang, 100) - 100;
  return (
    <section class="doors" data-open={!reason || Boolean(anywhere)} aria-label="Gelttown">
      <h2>{reason && anywhere ? 'Always open' : `Gelttown is ${reason ? 'shut' : 'open'}`}</h2>
      <p>
        {reason && anywhere && 'The other shops are in Gelttown. '}
        {reason ?? 'Its shops deal with the gang until the week ends.'}
      </p>
      {markUp !== 0 && (
        <p class={markUp > 0 ? 'bad' : 'good'}>
          Prices are {Math.abs(markUp)}% {markUp > 0 ? 'up' : 'down'}.
        </p>
      )}
      {gang.outlaw && (
        <CommandButton
          hint={`The bank pays the Guild ${thrones(PARDON)}.`}
          command={{ type: 'buyPardon', gang: gang.id }}
        >
          Buy a pardon <Thrones amount={PARDON} />
        </CommandButton>
      )}
      {!gang.outlaw && !gang.market && <Envoy />}
    </section>
  );
}
