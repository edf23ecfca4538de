import { signal } from '@preact/signals';
import { builtInScenarios, SKIRMISH } from '../../../ruleset/scenarios';
import { Options } from '../../common/controls/Select';

/** What Test play plays. It is no part of the map. */
export const trialScenario = signal(SKIRMISH);

export const TrialScenario = () => (
  <>
    <h2>Scenario to test</h2>
    <select
      aria-label="Scenario to test"
      value={trialScenario.value}
      onChange={(event) => {
        trialScenario.value = event.currentTarget.value;
      }}
    >
      <Options of={builtInScenarios()} />
    </select>
  </>
);
