import { MAX_ROUND_LIMIT } from '../../battle/setup';
import type { HouseRules } from '../../content/houseRules';
import { HOUSE_RULE_WORDS } from '../../present/wording';
import { Choices } from '../common/Choices';
import { currentDraft, revise } from './draft';

const DEPLOYMENTS = [
  { value: true, name: 'By hand' },
  { value: false, name: 'Automatic' },
];

export function TermsPanel() {
  const { terms, deployByHand, seed } = currentDraft();
  const switchRule = (rule: keyof HouseRules) =>
    revise({ terms: { ...terms, houseRules: { ...terms.houseRules, [rule]: !terms.houseRules[rule] } } });
  return (
    <section class="panel terms">
      {(Object.keys(HOUSE_RULE_WORDS) as (keyof HouseRules)[]).map((rule) => (
        <label key={rule} class="house-rule">
          <input type="checkbox" checked={terms.houseRules[rule]} onChange={() => switchRule(rule)} />
          <h3>{HOUSE_RULE_WORDS[rule].name}</h3>
          <span>{HOUSE_RULE_WORDS[rule].summary}</span>
        </label>
      ))}
      <div class="term">
        <h3>Deployment</h3>
        <Choices
          label="Deployment"
          options={DEPLOYMENTS}
          value={deployByHand}
          onChange={(value) => revise({ deployByHand: value })}
        />
      </div>
      <label class="term">
        <h3>Round limit {terms.roundLimit}</h3>
        <input
          type="range"
          min={1}
          max={MAX_ROUND_LIMIT}
          value={terms.roundLimit}
          onInput={(event) => revise({ terms: { ...terms, roundLimit: event.currentTarget.valueAsNumber } })}
        />
      </label>
      <label class="term">
        <h3>Seed</h3>
        <input
          type="text"
          maxLength={100}
          placeholder="Fresh dice"
          value={seed}
          onInput={(event) => revise({ seed: event.currentTarget.value })}
        />
      </label>
    </section>
  );
}
