import { qualityOf } from '../../present/qualities';
import { RULESET } from '../../ruleset/ruleset';
import { Glyph } from '../common/Icon';
import { currentDraft, revise } from './draft';
import { CONDITION_EMBLEMS, WILD_EMBLEM } from './emblems';
import { Lever } from './Lever';

export function ConditionsPanel() {
  const { terms, wild, scenario } = currentDraft();
  const { name, conditions: brought, creatures } = scenario.value;
  const fixed = `Part of ${name}`;
  function switchTo(id: string, on: boolean) {
    const conditions = RULESET.conditions.filter((each) => (each === id ? on : terms.conditions.includes(each)));
    revise({ terms: { ...terms, conditions } });
  }
  return (
    <fieldset class="panel terms battle-conditions" aria-label="Conditions">
      {RULESET.conditions.map((id) => (
        <Lever
          key={id}
          name={qualityOf(id).name}
          summary={qualityOf(id).summary}
          emblem={<Glyph body={CONDITION_EMBLEMS[id]} />}
          on={terms.conditions.includes(id)}
          fixed={brought.includes(id) ? fixed : undefined}
          onChange={(on) => switchTo(id, on)}
        />
      ))}
      <Lever
        name="Wild creatures join in"
        summary="They are a side of their own, worth about half a team, and start in the middle."
        emblem={<Glyph body={WILD_EMBLEM} />}
        on={wild.wanderers}
        fixed={creatures && fixed}
        onChange={(wanderers) => revise({ wild: { ...wild, wanderers } })}
      />
    </fieldset>
  );
}
