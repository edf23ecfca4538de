import { SLOANS_FEE } from '../../../campaign/gangs/intelligence';
import { grudgeOf, nemesisGangOf } from '../../../campaign/gangs/standing';
import { thrones } from '../../../campaign/journal';
import { placeOf } from '../../../campaign/map/routes';
import { holdingsOf, kindOf, knowsOf } from '../../../campaign/map/territories';
import { leaderOf } from '../../../campaign/members/queries';
import { type Gang, MOST_GRUDGE } from '../../../campaign/state/gang';
import { gangOf } from '../../../campaign/step';
import { counted } from '../../../content/words';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { FullFigure } from '../../common/Pictures';
import { teamStyle } from '../../common/SideMark';
import { Thrones } from '../../gangs/parts/Thrones';
import { campaignAddress, useCampaign } from '../context';
import { dateText } from '../parts/dates';
import { memberAppearance } from '../parts/memberAppearance';
import { isInCommand, underOrders } from '../parts/underOrders';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { JobButton, PlanButton } from '../sector/OrderButtons';
import { raceAim } from '../sector/planTerms';
import { grudgeWords } from './grudgeWords';
import { NewsButton } from './NewsButton';
import { Overtures } from './Overtures';

function Grudge({ rival }: { rival: Gang }) {
  const { game, gangId } = useCampaign();
  const grudge = grudgeOf(rival, gangId);
  const { name, text } = grudgeWords(grudge);
  const meaning = gangOf(game, gangId).noticed
    ? text
    : grudge
      ? 'They do not know yet who crossed them.'
      : 'They think that you are dead.';
  return (
    <div class="grudge">
      <b class={`display ${grudge ? 'bad' : ''}`}>{name}</b>
      <span role="img" aria-label={`Grudge ${grudge} of ${MOST_GRUDGE}`}>
        {Array.from({ length: MOST_GRUDGE }, (_, pip) => (
          <i key={pip} data-on={pip < grudge} />
        ))}
      </span>
      {rival.computer && <p class="note">{meaning}</p>}
    </div>
  );
}

export function RivalCard({ rival }: { rival: Gang }) {
  const { seat, game, gangId } = useCampaign();
  const { id, name, livery, home, bounty } = rival;
  const [gang, leader] = [gangOf(game, gangId), leaderOf(game, id)];
  const seen = gang.sightings[id];
  const known = holdingsOf(game, id).filter((territory) => knowsOf(game, gang, territory));
  const purse = isInCommand(game, gangId) ? undefined : (underOrders(game, gangId).at(0)?.owner ?? undefined);
  return (
    <article class="rival-card" aria-label={name} style={teamStyle(livery)}>
      <div class="rival-leader">
        {leader && <FullFigure of={memberAppearance(game, leader)} height={320} />}
        <small>{leader?.sheet.name ?? 'Leaderless'}</small>
      </div>
      <div class="rival-file">
        <h3>
          {name}
          {rival === nemesisGangOf(game) && gang.survivors && (
            <small class="bad">
              <Icon name="goal" /> Your nemesis
            </small>
          )}
        </h3>
        <p class="note">{game.rules.rivals.find((each) => each.id === id)?.blurb}</p>
        <Grudge rival={rival} />
        <p>
          <CampaignIcon name="scout" />{' '}
          {seen ? (
            <span {...term({ title: 'Seen', text: seen.fighters.join('\n') })}>
              {dateText(seen)}: <b>{counted(seen.fighters.length, 'fighter')}</b>, rating{' '}
              <b>{seen.rating.toLocaleString('en-GB')}</b>
            </span>
          ) : (
            'Numbers unknown'
          )}
        </p>
        {bounty && (
          <p>
            <CampaignIcon name="bounty" /> Bounty: <b>{bounty.fighter}</b> a head, <b>{bounty.leader}</b> for the leader
          </p>
        )}
        <ul aria-label="Known territories">
          {known.map((territory) => (
            <li key={territory.id}>
              <a href={campaignAddress(seat.id, 'map', territory.place)}>
                {territory.id === rival.base && (
                  <>
                    <Icon name="base" /> Base:{' '}
                  </>
                )}
                {kindOf(game, territory).name}, {placeOf(game, territory.place).name}
              </a>
            </li>
          ))}
          {!rival.base && <li class="note">Homeless, in {placeOf(game, home).name}</li>}
        </ul>
      </div>
      {!gang.fallen && (
        <div class="order-row">
          <JobButton job={{ kind: 'scout', gang: id }} />
          <NewsButton
            command={{ type: 'askSloan', gang: gangId, foe: id, purse }}
            hint={`For ${thrones(SLOANS_FEE)}, once a week, Sloan the informer finds one of their territories, if any is still hidden.`}
          >
            Sloan <Thrones amount={SLOANS_FEE} />
          </NewsButton>
          <PlanButton aim={raceAim(id)}>Race</PlanButton>
          <Overtures rival={rival} />
        </div>
      )}
    </article>
  );
}
