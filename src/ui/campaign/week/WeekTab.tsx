import './styles/week.css';
import './styles/palette.css';
import './styles/grid.css';
import './styles/takings.css';
import { useMemo, useState } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { JOBS } from '../../../campaign/days/jobs';
import { placeOf } from '../../../campaign/map/routes';
import { kindOf } from '../../../campaign/map/territories';
import { hasHands } from '../../../campaign/members/queries';
import type { Job, Member } from '../../../campaign/state/member';
import { Icon } from '../../common/Icon';
import { tell } from '../../common/Toast';
import { useCampaign } from '../context';
import { Figures } from '../parts/Figures';
import { underOrders } from '../parts/underOrders';
import { useKeys } from '../parts/useKeys';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { TerritoryPicture } from '../pictures/Pictures';
import { strokesOf, type Target, targetKey, targetsFor } from './brushes';
import { DigDice } from './DigDice';
import { type Collection, collectionsOf, collectionText, forecastOf } from './forecast';
import { jobOdds } from './jobOdds';
import { SendCollectors } from './SendCollectors';
import { WeekFillers } from './WeekFillers';
import { WeekGrid } from './WeekGrid';

type Kind = Job['kind'] | 'clear';

const KEYS: Record<Kind, string> = {
  collect: 'c',
  guard: 'g',
  search: 's',
  scavenge: 'v',
  wastes: 'w',
  travel: 't',
  scout: 'o',
  trade: 'd',
  train: 'r',
  heal: 'h',
  clear: 'x',
};
const KINDS = Object.keys(KEYS) as Kind[];
const BRUSHES = { ...JOBS, clear: { name: 'Clear', summary: 'A fighter with no job guards the base.' } };

function Takings({ collections, onPick }: { collections: Collection[]; onPick(job: Job): void }) {
  const { game } = useCampaign();
  const neglected = collections.filter((each) => each.neglected).length;
  return (
    <section class="takings" aria-label="Income">
      <h3>Income {neglected > 0 && <small class="bad">{neglected} uncollected</small>}</h3>
      {neglected > 0 && <SendCollectors />}
      {!collections.length && <p class="note">The gang holds no territory. Search for one.</p>}
      {collections.map((each) => {
        const { id, kind, place } = each.territory;
        const { name, income } = kindOf(game, each.territory);
        return (
          <button type="button" key={id} onClick={() => onPick({ kind: 'collect', territory: id })}>
            <TerritoryPicture kind={kind} />
            <span>
              <b class="clipped">{name}</b>
              <span class="clipped">
                {income} · {placeOf(game, place).name}
              </span>
              <span class={`clipped ${each.neglected ? 'bad' : 'good'}`}>{collectionText(each)}</span>
            </span>
          </button>
        );
      })}
    </section>
  );
}

function TargetList({ targets, job, onPick }: { targets: Target[]; job: Job; onPick(job: Job): void }) {
  if (!targets[0].name) return null;
  return (
    <select
      aria-label="Where"
      value={targetKey(job)}
      onChange={(event) => onPick(targets[event.currentTarget.selectedIndex].job)}
    >
      {targets.map((target) => (
        <option key={targetKey(target.job)} value={targetKey(target.job)}>
          {target.name}
        </option>
      ))}
    </select>
  );
}

export function WeekTab() {
  const { seat, game, gangId } = useCampaign();
  const [{ kind, aim }, setBrush] = useState<{ kind: Kind; aim?: Job }>({ kind: 'collect' });
  const members = underOrders(game, gangId);
  const forecast = useMemo(() => forecastOf(game, gangId), [game, gangId]);
  const targets = kind === 'clear' ? [] : targetsFor(game, gangId, kind);
  const isAimed = aim && targets.some((target) => targetKey(target.job) === targetKey(aim));
  const job = (isAimed ? aim : targets.at(0)?.job) ?? null;
  const lack = kind !== 'clear' && !job ? `The gang has nowhere to ${kind}.` : undefined;

  function pick(picked: Kind, at?: Job) {
    playSound('select');
    setBrush({ kind: picked, aim: at });
  }
  useKeys(Object.fromEntries(KINDS.map((each) => [KEYS[each], () => pick(each)])));

  async function fill(chosen: Member[], days: number[], erases: boolean) {
    if (lack && !erases) return tell(lack);
    playSound('click');
    for (const stroke of strokesOf(seat.game.value, erases ? null : job, chosen, days))
      if (!(await seat.send(stroke))) return;
    if (kind === 'collect') setBrush((brush) => (brush.kind === kind ? { kind } : brush));
  }

  if (!members.length) return <p class="panel note">Nobody is left to give a job to.</p>;
  return (
    <div class="week-tab">
      <fieldset class="job-palette" aria-label="Job to give">
        {KINDS.map((each) => (
          <button
            type="button"
            key={each}
            data-job={each}
            aria-label={BRUSHES[each].name}
            aria-keyshortcuts={KEYS[each]}
            aria-pressed={each === kind}
            onClick={() => pick(each)}
          >
            <kbd>{KEYS[each]}</kbd>
            {each === 'clear' ? <Icon name="smash" /> : <CampaignIcon name={each} />}
            {BRUSHES[each].name}
          </button>
        ))}
      </fieldset>
      <section class="panel brush" data-job={kind} aria-label="About the job">
        <h2>{BRUSHES[kind].name}</h2>
        <p class="note">{lack ?? BRUSHES[kind].summary}</p>
        {job && (
          <>
            <TargetList targets={targets} job={job} onPick={(at) => pick(kind, at)} />
            <DigDice job={job} onChange={(at) => setBrush({ kind, aim: at })} />
            <Figures
              of={jobOdds(
                game,
                job,
                members.filter((member) => hasHands(game, member)),
              )}
            />
          </>
        )}
      </section>
      <div class="week-sheet">
        <WeekGrid members={members} forecast={forecast} onFill={fill} />
      </div>
      <div class="week-foot">
        <WeekFillers />
        <p class="note">
          Pick a job, then a cell, a name or a day.{' '}
          <span>
            Drag, or hold <kbd>Shift</kbd> with the arrows, to fill a run. <kbd>Del</kbd> clears.
          </span>
        </p>
      </div>
      <Takings collections={collectionsOf(game, gangId, forecast)} onPick={(at) => pick('collect', at)} />
    </div>
  );
}
