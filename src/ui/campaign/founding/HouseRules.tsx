import { HIRE_BUDGET, KIT_BUDGET } from '../../../campaign/gangs/shares';
import { CAMPAIGN_BOOKS } from '../../../ruleset/campaignRules';
import { Switch } from '../../common/controls/Switch';
import { TextField } from '../../gangs/parts/TextField';
import { type Draft, isReadyMade } from './draft';

export const HouseRules = ({ draft, change }: { draft: Draft; change(part: Partial<Draft>): void }) => (
  <section class="panel" aria-label="The campaign">
    <h2>The campaign</h2>
    <div class="field-row">
      <div class="named-field">
        <small>Name</small>
        <TextField label="Campaign name" maxLength={60} value={draft.name} onChange={(name) => change({ name })} />
      </div>
      <div class="named-field">
        <small>Seed</small>
        <TextField
          label="Seed"
          placeholder="Random"
          maxLength={60}
          value={draft.seed}
          onChange={(seed) => change({ seed })}
        />
      </div>
    </div>
    {CAMPAIGN_BOOKS.map(({ id, name, blurb }) => (
      <p key={id} class="note">
        <Switch
          on={draft.books.includes(id)}
          onChange={(on) => change({ books: on ? [...draft.books, id] : draft.books.filter((other) => other !== id) })}
        >
          {name}
        </Switch>{' '}
        {blurb}
      </p>
    ))}
    {!isReadyMade(draft) && (
      <p class="note">
        <Switch on={Boolean(draft.pooled)} onChange={(pooled) => change({ pooled })}>
          Pooled {HIRE_BUDGET}
        </Switch>{' '}
        A leaner start: the {HIRE_BUDGET} buys kit too, with no {KIT_BUDGET} for each fighter.
      </p>
    )}
  </section>
);
