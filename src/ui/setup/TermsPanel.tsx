import { qualityOf } from '../../present/qualities';
import './terms.css';
import { MAX_ROUND_LIMIT } from '../../battle/setup';
import type { HouseRules } from '../../content/houseRules';
import { HOUSE_RULE_WORDS } from '../../present/wording';
import { Choices } from '../common/Choices';
import { hint } from '../common/hint';
import { currentDraft, revise } from './draft';

const DEPLOYMENTS = [
  { value: true, name: 'By hand', hint: 'Players arrange their fighters before the first round.' },
  { value: false, name: 'Automatic', hint: 'The battle starts at once.' },
];

export function TermsPanel() {
  const { terms, deployByHand, seed } = currentDraft();
  const night = terms.conditions.includes('night');
  const switchRule = (rule: keyof HouseRules) =>
    revise({ terms: { ...terms, houseRules: { ...terms.houseRules, [rule]: !terms.houseRules[rule] } } });
  return (
    <div class="panel terms">
      {(Object.keys(HOUSE_RULE_WORDS) as (keyof HouseRules)[]).map((rule) => (
        <label key={rule} class="house-rule">
          <input type="checkbox" checked={terms.houseRules[rule]} onChange={() => switchRule(rule)} />
          <b class="display">{HOUSE_RULE_WORDS[rule].name}</b>
          <span>{HOUSE_RULE_WORDS[rule].summary}</span>
        </label>
      ))}
      <label class="house-rule">
        <input
          type="checkbox"
          checked={night}
          onChange={() => revise({ terms: { ...terms, conditions: night ? [] : ['night'] } })}
        />
        <b class="display">Night</b>
        <span>{qualityOf('night').summary}</span>
      </label>
      <div class="term">
        <b class="display">Deployment</b>
        <Choices
          label="Deployment"
          options={DEPLOYMENTS}
          value={deployByHand}
          onChange={(value) => revise({ deployByHand: value })}
        />
      </div>
      <label class="term" {...hint('After this round, the prize ground decides the battle.')}>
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
