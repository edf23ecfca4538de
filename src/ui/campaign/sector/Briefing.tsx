import type { ComponentChildren } from 'preact';
import { HOMELESS_WEEKS } from '../../../campaign/gangs/ending';
import { WAGE } from '../../../campaign/gangs/joining';
import { nemesisGangOf } from '../../../campaign/gangs/standing';
import { thrones } from '../../../campaign/journal';
import { placeOf } from '../../../campaign/map/routes';
import { rosterOf } from '../../../campaign/members/queries';
import { weekOf } from '../../../campaign/state/campaign';
import type { Job } from '../../../campaign/state/member';
import { gangOf, memberOf } from '../../../campaign/step';
import { FullFigure } from '../../common/Pictures';
import { campaignAddress, useCampaign } from '../context';
import { memberAppearance } from '../parts/memberAppearance';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { targetsFor } from '../week/brushes';
import { collectionsOf } from '../week/forecast';
import { WeekFillers } from '../week/WeekFillers';
import { concernsOf, measureOf } from './concerns';
import { plansOf } from './knownMarks';
import { JobButton, PlanButton } from './OrderButtons';
import { PlanList } from './PlanList';
import { escapeAim } from './planTerms';

function Goal() {
  const { seat, game, campaign, gangId } = useCampaign();
  const { home } = nemesisGangOf(game);
  return (
    <section class="quest" aria-label="The goal">
      <FullFigure of={memberAppearance(game, memberOf(game, campaign.nemesis))} height={300} />
      <div>
        <small>{campaign.ending ? 'The story has ended' : 'Your goal'}</small>
        <h2>{campaign.ending ? 'The sector goes on' : 'Bring down Stavos Grimm'}</h2>
        {campaign.ending ? (
          <p>{campaign.ending.text}</p>
        ) : (
          <>
            <p>
              Put him out of action in a fight that you win, or take his base in{' '}
              <a href={campaignAddress(seat.id, 'map', home)}>{placeOf(game, home).name}</a> with him in it.
            </p>
            <p class="note">
              {weekOf(campaign) > 1 && gangOf(game, gangId) !== nemesisGangOf(game)
                ? measureOf(game, gangId)
                : `You lose if nobody is left alive and free, or after ${HOMELESS_WEEKS} weeks with no territory.`}
            </p>
          </>
        )}
      </div>
    </section>
  );
}

function Task({ job, isDone, children }: { job: Job; isDone: boolean; children: ComponentChildren }) {
  return (
    <li data-done={isDone}>
      <CampaignIcon name={job.kind} />
      <p>{children}</p>
      {isDone ? <small class="good">✓ In hand</small> : <JobButton job={job} />}
    </li>
  );
}

/** The three jobs that make a gang grow. */
function Tasks() {
  const { game, campaign, gangId } = useCampaign();
  const gang = gangOf(game, gangId);
  const next = collectionsOf(game, gangId).at(0);
  const site = targetsFor(game, gangId, 'search').at(0);
  const isGiven = (kind: Job['kind']) =>
    rosterOf(game, gangId).some(({ rota }) => rota.some((job) => job?.kind === kind));
  return (
    <section aria-label="This week">
      <h3>This week</h3>
      {weekOf(campaign) === 1 && (
        <p class="note">He is far too strong for you yet, but he thinks that you are dead. Use the time to grow.</p>
      )}
      <ul class="tasks">
        {next && (
          <Task job={{ kind: 'collect', territory: next.territory.id }} isDone={!next.neglected}>
            <b>Collect your income.</b> Each territory pays once a week.
          </Task>
        )}
        {site && (
          <Task job={site.job} isDone={isGiven('search')}>
            <b>Find more territory.</b> Go in force: it often means a fight.
          </Task>
        )}
        {!gang.outlaw && (
          <Task job={{ kind: 'trade' }} isDone={isGiven('trade')}>
            <b>Trade in Gelttown</b> for rare kit. Hire in the Market.
          </Task>
        )}
      </ul>
      <div class="order-row">
        <WeekFillers />
      </div>
      <p class="note">
        Then <b>End day</b>, or <b>Skip</b> to the next event. Pick a settlement to raid it or work there.
      </p>
    </section>
  );
}

function Concerns() {
  const { seat, game, gangId } = useCampaign();
  return (
    <>
      {concernsOf(game, gangId).map(({ text, remedy }) => (
        <p key={text} class="caution concern">
          {text}
          {remedy && (
            <a class="button small" href={campaignAddress(seat.id, remedy.tab, remedy.focus)}>
              {remedy.name}
            </a>
          )}
        </p>
      ))}
    </>
  );
}

export function Briefing() {
  const { game, gangId } = useCampaign();
  const gang = gangOf(game, gangId);
  return (
    <aside class="sector-panel" aria-label="Briefing">
      {gang.survivors ? <Goal /> : <h2>{gang.name}</h2>}
      {gang.tallies.trueVase > 0 && <PlanButton aim={escapeAim(game)} />}
      {!gang.fallen && <Concerns />}
      <PlanList plans={plansOf(game, gangId)} />
      {gang.fallen ? <p class="caution">This gang is finished.</p> : gang.computer ? <Service /> : <Tasks />}
    </aside>
  );
}

function Service() {
  const { seat, game, gangId } = useCampaign();
  return (
    <section aria-label="This week">
      <h3>This week</h3>
      <p class="note">The computer leads this gang, and gives its own fighters their jobs as each week begins.</p>
      {gangOf(game, gangId).survivors && (
        <>
          <p class="note">
            Your own fighters take your orders, and each draws {thrones(WAGE)} a week. To make the gang yours, pick one
            in <a href={campaignAddress(seat.id, 'gang')}>Gang</a> and challenge the leader.
          </p>
          <div class="order-row">
            <WeekFillers />
          </div>
        </>
      )}
    </section>
  );
}
