import './terms.css';
import { MAX_ROUND_LIMIT } from '../../battle/setup';
import type { HouseRules } from '../../content/houseRules';
import { HOUSE_RULE_WORDS } from '../../present/wording';
import { Choices } from '../common/controls/Choices';
import { hint } from '../common/hint';
import { currentDraft, revise } from './draft';
import { Lever } from './Lever';

const DEPLOYMENTS = [
  { value: true, name: 'By hand', hint: 'Players arrange their fighters before the first round.' },
  { value: false, name: 'Automatic', hint: 'The battle starts at once.' },
];

export function TermsPanel() {
  const { terms, deployByHand, seed, scenario } = currentDraft();
  const switchRule = (rule: keyof HouseRules) =>
    revise({ terms: { ...terms, houseRules: { ...terms.houseRules, [rule]: !terms.houseRules[rule] } } });
  return (
    <div class="panel terms">
      {(Object.keys(HOUSE_RULE_WORDS) as (keyof HouseRules)[]).map((rule) => (
        <Lever key={rule} {...HOUSE_RULE_WORDS[rule]} on={terms.houseRules[rule]} onChange={() => switchRule(rule)} />
      ))}
      <div class="term">
        <b class="display">Deployment</b>
        <Choices
          label="Deployment"
          options={DEPLOYMENTS}
          value={deployByHand}
          onChange={(value) => revise({ deployByHand: value })}
        />
      </div>
      <label
        class="term"
        {...hint(
          `The battle ends after this round. ${scenario.name} is usually played to ${scenario.value.roundLimit}.`,
        )}
      >
        <b class="display">
          Round limit <span>{terms.roundLimit}</span>
        </b>
        <input
          type="range"
          min={1}
          max={MAX_ROUND_LIMIT}
          value={terms.roundLimit}
          onInput={(event) => revise({ terms: { ...terms, roundLimit: event.currentTarget.valueAsNumber } })}
        />
      </label>
      <label class="term" {...hint('Any word. The same seed and the same orders give the same dice.')}>
        <b class="display">Seed</b>
        <input
          type="text"
          maxLength={100}
          placeholder="Fresh dice"
          value={seed}
          onInput={(event) => revise({ seed: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}
