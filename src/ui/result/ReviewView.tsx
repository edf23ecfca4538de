import './review.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { HUMAN } from '../../battle/setup';
import { LocalHost } from '../../match/LocalHost';
import { randomToken } from '../../match/randomToken';
import { employ, WHOLE_BATTLE_SECONDS } from '../../match/workers/employ';
import { teamName } from '../../present/result';
import { branchOf } from '../../replay/branch';
import { RULESET } from '../../ruleset/ruleset';
import { battleAddress } from '../address';
import { openWithHint } from '../battle/coach/openingHint';
import { useBridge } from '../battle/context';
import { Name } from '../battle/hud/bits';
import { Choices } from '../common/controls/Choices';
import { useLoaded } from '../common/hooks/useLoaded';
import { useOnce } from '../common/hooks/useOnce';
import { teamStyle } from '../common/SideMark';
import { ChanceChart } from './ChanceChart';
import type { Seek } from './MomentLink';
import type { Reviewer } from './review.worker';

/** The cost is in fighters, and is too rough to print. */
const gravityOf = (cost: number) => (cost < 0.2 ? 'A small slip' : cost < 0.6 ? 'A mistake' : 'A costly mistake');

const employCoach = () =>
  employ<Reviewer>({
    name: 'The coach',
    start: () => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
    patience: WHOLE_BATTLE_SECONDS,
  });

function useReview(team: number) {
  const { chair } = useBridge();
  const { ask, dismiss } = useMemo(employCoach, []);
  useEffect(() => dismiss, []);
  return useLoaded(async () => {
    const record = await chair.wholeRecord();
    return ask((review) => review(record, team));
  }, []);
}

function TeamReview({ team, onSeek }: { team: number; onSeek: Seek }) {
  const { session, chair } = useBridge();
  const { value: review, error } = useReview(team);
  const once = useOnce();
  const { sides } = session.setup;
  const own = sides.filter((side) => side.team === team);
  async function playFrom(moment: number) {
    const controllers = sides.map(({ controller }) => controller);
    const branch = branchOf(RULESET, await chair.wholeRecord(), { moment, name: '', seed: randomToken(), controllers });
    const id = await LocalHost.adopt(branch);
    openWithHint(id);
    location.hash = battleAddress(id);
  }
  if (!review)
    return (
      <p class={error ? 'bad' : 'note'} role="status">
        {error ? `${error.message} Reload the page to try again.` : 'Going over the battle…'}
      </p>
    );
  return (
    <div class="review" style={teamStyle(own[0].livery)}>
      {review.course.length > 1 && <ChanceChart review={review} name={teamName(session.world.value, team)} />}
      {!review.course.length && <p class="note">Winning chances are charted only for a plain skirmish on foot.</p>}
      <ol aria-label="Costliest decisions">
        {review.lessons.map(({ moment, round, fighter, cost, played, better }, rank) => (
          <li key={moment}>
            <h3>
              <b class="rank">{rank + 1}</b> Round {round}, <Name of={fighter} />
            </h3>
            <small>{gravityOf(cost)}</small>
            <p>
              <b>Played.</b> {played}
            </p>
            <p>
              <b class="good">Better.</b> {better}
            </p>
            <div class="button-row">
              <button type="button" class="button" onClick={() => once(() => playFrom(moment))}>
                Play from here
              </button>
              <button type="button" class="button" onClick={() => onSeek(moment)}>
                Watch
              </button>
            </div>
          </li>
        ))}
      </ol>
      {!review.lessons.length && own.some(({ controller }) => controller === HUMAN) && (
        <p class="note">The coach found no decision that cost much.</p>
      )}
    </div>
  );
}

/** For the people's teams, or for every team if nobody played. */
export function ReviewView({ onSeek }: { onSeek: Seek }) {
  const { session } = useBridge();
  const { sides } = session.setup;
  const played = sides.filter(({ controller }) => controller === HUMAN);
  const teams = [...new Set((played.length ? played : sides).map(({ team }) => team))];
  const [team, setTeam] = useState(teams[0]);
  const options = teams.map((value) => ({ value, name: teamName(session.world.value, value) }));
  return (
    <>
      {teams.length > 1 && <Choices label="Team" options={options} value={team} onChange={setTeam} />}
      <TeamReview key={team} team={team} onSeek={onSeek} />
    </>
  );
}
