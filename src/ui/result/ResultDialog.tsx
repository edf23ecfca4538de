import './result.css';
import './debrief.css';
import { useMemo } from 'preact/hooks';
import { randomToken } from '../../match/randomToken';
import { debriefAt } from '../../present/debrief';
import { type Result, reasonOf, verdictOf } from '../../present/result';
import { isGuided } from '../../tutorial/setup';
import { address, replayAddress } from '../address';
import { useBridge } from '../battle/context';
import type { Session } from '../battle/Session';
import { BackToCampaign, wayBackFrom } from '../campaign/BackToCampaign';
import { Dialog } from '../common/Dialog';
import { hint } from '../common/hint';
import { useLoaded } from '../common/hooks/useLoaded';
import { Icon } from '../common/Icon';
import { BackToEditor } from '../editor/BackToEditor';
import { launch } from '../launch';
import { AfterBattle } from './AfterBattle';
import { AdviceBar, FactCard, LastRoll } from './Debrief';
import { ReviewView } from './ReviewView';
import { Roster } from './Roster';

const MOODS = { victory: 'Victory', defeat: 'Defeat', draw: 'Stalemate' };

interface ResultProps {
  session: Session;
  result: Result;
  onClose(): void;
}

export function ResultDialog({ session, result, onClose }: ResultProps) {
  const { dialog, helm } = useBridge();
  const { setup, events } = session;
  const world = session.world.value;
  const { headline, mood } = verdictOf(world, result);
  const { lastRoll, facts, advice, deeds } = useMemo(
    () => helm.scout.debriefIn(world) ?? debriefAt(session.table.value, setup, events, result),
    [session, result],
  );
  const { value: seed } = useLoaded(() => session.host.revealSeed(), [session]);
  const writeUp = () => {
    dialog.value = 'publish';
  };
  const watchFrom = (moment: number) => location.assign(replayAddress(address.value.id, moment));
  const guided = isGuided(setup);
  const inCampaign = Boolean(wayBackFrom(address.value.id));
  return (
    <Dialog class={`result ${mood}`} label="Result" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that a keyboard can reach */}
      <section class="account" aria-label="Debrief" tabIndex={0}>
        <header>
          <h2>
            <Icon name={mood === 'victory' ? 'victory' : 'retreat'} /> {MOODS[mood]}
          </h2>
          <h1>{headline}</h1>
          <p>{reasonOf(world, result, events)}</p>
          {lastRoll && <LastRoll {...lastRoll} />}
        </header>
        <AfterBattle
          setup={setup}
          events={events}
          onSeek={watchFrom}
          review={!guided && <ReviewView onSeek={watchFrom} />}
          summary={
            <>
              <div class="facts">
                {facts.map((fact) => (
                  <FactCard key={fact.id} fact={fact} sides={setup.sides} />
                ))}
                <AdviceBar {...advice} />
              </div>
              <Roster session={session} deeds={deeds} />
            </>
          }
        />
        {!guided && (
          <p class="provenance">
            {setup.scenario && `${setup.scenario.name} · `}
            {setup.level.name} · seed {seed}
          </p>
        )}
      </section>
      <footer class="button-row">
        {inCampaign ? (
          <BackToCampaign primary />
        ) : guided ? (
          <a class="button primary" href="#/quick">
            <Icon name="play" /> Quick battle
          </a>
        ) : (
          <button type="button" class="button primary" onClick={() => launch(setup, randomToken())}>
            <Icon name="melee" /> Rematch
          </button>
        )}
        {seed && !guided && !inCampaign && (
          <button
            type="button"
            class="button"
            {...hint('Starts this battle again from the same seed, so the same choices bring the same rolls.')}
            onClick={() => launch(setup, seed)}
          >
            <Icon name="dice" /> Same dice again
          </button>
        )}
        <a class="button" href={replayAddress(address.value.id)}>
          <Icon name="play" /> Watch the replay
        </a>
        <button type="button" class="button" onClick={writeUp}>
          <Icon name="log" /> Write it up
        </button>
        <button type="button" class="button" onClick={onClose}>
          Board and log
        </button>
        <BackToEditor />
        {!inCampaign && (
          <a class="button" href="#/setup">
            New battle
          </a>
        )}
        <a class="button" href="#/">
          Title screen
        </a>
      </footer>
    </Dialog>
  );
}
