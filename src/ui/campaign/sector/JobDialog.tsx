import './orders.css';
import { useState } from 'preact/hooks';
import { JOBS, jobText, placeOfJob, whyNotJob } from '../../../campaign/days/jobs';
import { scoutingNeed } from '../../../campaign/days/work';
import { polished } from '../../../campaign/journal';
import { hasHands, membersAmong, planFor, whyIdle, worthOf } from '../../../campaign/members/queries';
import { weekdayOf } from '../../../campaign/state/campaign';
import type { Job, Member } from '../../../campaign/state/member';
import type { Game } from '../../../campaign/step';
import { submit } from '../../../campaign/submit';
import { Choices } from '../../common/controls/Choices';
import { Overlay } from '../../common/Overlay';
import { tell } from '../../common/Toast';
import { useCampaign } from '../context';
import { CommandButton, ReasonButton } from '../parts/CommandButton';
import { Figures } from '../parts/Figures';
import { underOrders } from '../parts/underOrders';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { PlacePicture } from '../pictures/Pictures';
import { cellFor } from '../week/DayCell';
import { DigDice } from '../week/DigDice';
import { forecastOf, WEEKDAYS } from '../week/forecast';
import { jobOdds } from '../week/jobOdds';
import { PartyPicker } from './PartyPicker';
import { Route } from './Route';

const DANGEROUS: Job['kind'][] = ['search', 'wastes'];

/** Everyone for a dangerous job, and otherwise the one who suits it best, on the first day that they are free. */
function usualOrder(game: Game, gang: string, job: Job, isUrgent = false) {
  const today = weekdayOf(game.campaign);
  const able = underOrders(game, gang).filter(
    (member) => hasHands(game, member) && !whyIdle(game, member) && !planFor(game, member),
  );
  const burden = (member: Member) =>
    job.kind === 'scout' ? -scoutingNeed(game, member) : Number(Boolean(member.rota[today]));
  const party =
    isUrgent || DANGEROUS.includes(job.kind)
      ? able
      : able.toSorted((a, b) => burden(a) - burden(b) || worthOf(game, a) - worthOf(game, b)).slice(0, 1);
  const day = WEEKDAYS.find((each) => each >= today && party.every(({ rota }) => !rota[each])) ?? today;
  return { members: party.map(({ id }) => id), day: isUrgent ? today : day };
}

/** An urgent job starts out as everyone's, today. */
export function JobDialog({ job: given, isUrgent, onClose }: { job: Job; isUrgent?: boolean; onClose(): void }) {
  const { game, campaign, gangId } = useCampaign();
  const [order, setOrder] = useState(() => ({ job: given, ...usualOrder(game, gangId, given, isUrgent) }));
  const { job, members, day } = order;
  const [today, place, text] = [
    weekdayOf(campaign),
    placeOfJob(game, gangId, job),
    polished(game, jobText(game, gangId, job)),
  ];
  const command = { type: 'assign' as const, members, days: [day], job };
  const forecast = forecastOf(game, gangId);
  const party = membersAmong(game, members);
  const starts = party.map((member) => {
    const eve = forecast.get(member.id)?.[day - 1];
    return eve && 'place' in eve ? eve.place : member.place;
  });

  const outcome = submit(game, command);
  const after = 'campaign' in outcome ? forecastOf({ ...game, ...outcome }, gangId) : undefined;
  const isAtIt = (id: string, weekday: number) => {
    const outlook = after?.get(id)?.[weekday];
    return outlook?.is === 'working' && outlook.job.kind === job.kind && outlook.place === place;
  };
  const done = WEEKDAYS.find((weekday) => weekday >= day && members.every((id) => isAtIt(id, weekday)));

  function noteOn({ id }: Member) {
    const outlook = forecast.get(id)?.[day];
    const isFree = !outlook || ('given' in outlook && !outlook.given && outlook.job.kind === 'guard');
    return isFree ? 'Free' : cellFor(game, gangId, outlook).name;
  }
  function sent() {
    tell(`${text}, on day ${day + 1}.`);
    onClose();
  }

  return (
    <Overlay class="order-dialog" title={text} onClose={onClose}>
      <PlacePicture place={place} />
      <p>{JOBS[job.kind].summary}</p>
      <Choices
        label="Day"
        options={WEEKDAYS.slice(today).map((value) => ({
          value,
          name: value === today ? 'Today' : `Day ${value + 1}`,
        }))}
        value={day}
        onChange={(value) => setOrder({ ...order, day: value })}
      />
      <PartyPicker
        party={members}
        whyNot={(member) => whyNotJob(game, member, job)}
        noteOn={noteOn}
        onChange={(ids) => setOrder({ ...order, members: ids })}
      />
      {[...new Set(starts)].map((from) => (
        <Route key={from} from={from} to={place} />
      ))}
      <DigDice job={job} onChange={(value) => setOrder({ ...order, job: value })} />
      {party.length > 0 && (
        <Figures
          of={[
            done === undefined
              ? {
                  name: 'All there',
                  value: 'Not this week',
                  tone: 'bad',
                  hint: 'It is too far, or other jobs intervene.',
                }
              : { name: 'All there', value: done === today ? 'Today' : `Day ${done + 1}` },
            ...jobOdds(game, job, party),
          ]}
        />
      )}
      <footer>
        {party.length ? (
          <CommandButton class="button primary" command={command} onDone={sent}>
            <CampaignIcon name={job.kind} /> Give the job
          </CommandButton>
        ) : (
          <ReasonButton class="button primary" reason="Choose who goes." onClick={onClose}>
            <CampaignIcon name={job.kind} /> Give the job
          </ReasonButton>
        )}
      </footer>
    </Overlay>
  );
}
