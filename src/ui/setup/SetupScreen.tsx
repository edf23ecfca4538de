import './setup.css';
import { Fragment } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomToken } from '../../match/randomToken';
import { fairnessAddress } from '../address';
import { Alert } from '../common/Alert';
import { hint } from '../common/hint';
import { Icon } from '../common/Icon';
import { Loading } from '../common/Notices';
import { Page } from '../common/Page';
import { SideMark, teamStyle } from '../common/SideMark';
import { launch } from '../launch';
import { BooksStep } from './BooksStep';
import { ConditionsPanel } from './ConditionsPanel';
import { currentDraft, setupFrom } from './draft';
import { keepSetup, restoreDraft } from './keptDraft';
import { MapStep } from './map/MapStep';
import { ScenarioStep } from './ScenarioStep';
import { Step } from './Step';
import { SidesStep } from './sides/SidesStep';
import { TermsPanel } from './TermsPanel';

export function SetupScreen() {
  const [restoring, setRestoring] = useState(restoreDraft);
  useEffect(() => void restoring?.then(() => setRestoring(undefined)), []);
  return restoring ? <Loading /> : <Steps />;
}

function Steps() {
  useEffect(keepSetup, []);
  const draft = currentDraft();
  const { setup, fault } = setupFrom(draft);
  const { sides, level } = setup;
  const byTeam = [...sides.entries()].sort(([, a], [, b]) => a.team - b.team);
  return (
    <Page title="Set up a battle" name="setup">
      <ScenarioStep sides={sides} />
      <MapStep setup={setup} playable={!fault} />
      <BooksStep />
      <SidesStep sides={sides} />
      <Step number={5} title="Conditions">
        <ConditionsPanel />
      </Step>
      <Step number={6} title="Terms">
        <TermsPanel />
      </Step>
      <footer class="start">
        {fault ? (
          <Alert text={fault} />
        ) : (
          <p class="bill display">
            {byTeam.map(([seat, { name, team, livery }], place) => (
              <Fragment key={seat}>
                {place > 0 && <small>{team === byTeam[place - 1][1].team ? 'and' : 'against'}</small>}
                <b style={teamStyle(livery)}>
                  <SideMark seat={seat} /> {name}
                </b>
              </Fragment>
            ))}
            <small>
              at {level.name}
              {setup.scenario && `: ${setup.scenario.name}`}
            </small>
          </p>
        )}
        <button
          type="button"
          class="button ask"
          disabled={Boolean(fault)}
          onClick={() => location.assign(fairnessAddress())}
          {...hint('Have the computer play this fight hundreds of times.')}
        >
          <Icon name="scales" /> Is this fight fair?
        </button>
        <button
          type="button"
          class="button"
          disabled={Boolean(fault)}
          onClick={() => launch(setup, draft.seed.trim() || randomToken(), { posts: [], standing: [] })}
          {...hint('Run this battle from posted orders, one round at a time.')}
        >
          <Icon name="gavel" /> Start as GM
        </button>
        <button
          type="button"
          class="button primary"
          disabled={Boolean(fault)}
          onClick={() => launch(setup, draft.seed.trim() || randomToken())}
        >
          <Icon name="melee" /> Start battle
        </button>
      </footer>
    </Page>
  );
}
