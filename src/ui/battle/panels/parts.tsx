// The pieces that odds are shown with.
import type { Hazard } from '../../../present/guide/cellReport';
import type { Variant } from '../../../present/guide/guidance';
import type { Reason, StrikeSheet } from '../../../present/guide/sheets';
import { FATE_NAMES, percent } from '../../../present/wording';
import type { Fates } from '../../../rules/attack/attackOdds';
import { FATES } from '../../../rules/body';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';
import { Name } from '../hud/bits';

export const Reasons = ({ of }: { of: readonly Reason[] }) => (
  <ul class="reasons">
    {of.map(({ label, value, favour = 0, minor }, place) => (
      <li key={place} class={minor ? 'minor' : ''}>
        {label} <b class={favour > 0 ? 'good' : favour < 0 ? 'bad' : ''}>{value}</b>
      </li>
    ))}
  </ul>
);

export function Outcomes({ of }: { of: Fates }) {
  const possible = FATES.filter((fate) => of[fate] > 0).reverse();
  return (
    <div class="outcomes">
      <div>
        {possible.map((fate) => (
          <i key={fate} class={fate} style={{ flexGrow: of[fate] }} />
        ))}
      </div>
      <ul>
        {possible.map((fate) => (
          <li key={fate}>
            <i class={fate} /> {FATE_NAMES[fate]} <b>{percent(of[fate])}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

export const StrikeOdds = ({ sheet }: { sheet: StrikeSheet }) => (
  <>
    <div class="steps display">
      {sheet.steps.map(({ name, need, chance }) => (
        <div key={name}>
          <small>
            {name} <em>{need}</em>
          </small>
          <b>{percent(chance)}</b>
          <i style={{ '--chance': `${chance * 100}%` }} />
        </div>
      ))}
    </div>
    <Reasons of={sheet.reasons} />
    <Outcomes of={sheet.target} />
  </>
);

/** The other ways to do it. A refused one stays clickable, so that it can say why. */
export function Variants({ of }: { of: readonly Variant[] }) {
  const { helm } = useBridge();
  if (of.length < 2) return <h3 class="weapon-used">{of[0]?.label}</h3>;
  return (
    <fieldset class="variants" aria-label="Ways to attack">
      {of.map(({ label, chosen, hurt, refusal, intent }, place) => (
        <button
          type="button"
          key={place}
          title={refusal}
          aria-pressed={chosen}
          aria-disabled={Boolean(refusal)}
          onClick={() => helm.perform(refusal ? { refusal } : { intent })}
        >
          <span class="clipped">{label}</span>
          {chosen && of.filter((other) => !other.refusal).length > 1 && <kbd>F</kbd>}
          <b>{refusal || hurt === undefined ? '—' : percent(hurt)}</b>
        </button>
      ))}
    </fieldset>
  );
}

export const Hazards = ({ of }: { of: readonly Hazard[] }) =>
  of.map(({ watcher, hurt }) => (
    <p key={watcher} class="hazard">
      <Icon name="watch" /> <Name of={watcher} /> is watching this path: <b>{percent(hurt)}</b> to hurt you.
    </p>
  ));

export const Headline = ({ chance, name }: { chance: number; name: string }) => (
  <strong class="headline display">
    {percent(chance)}
    <small>{name}</small>
  </strong>
);

export function Confirm({ verb }: { verb: string }) {
  const { helm } = useBridge();
  return (
    <button type="button" class="button danger confirm" onClick={helm.confirm}>
      {verb} <kbd>{helm.deliberate.value ? 'Space' : 'Enter'}</kbd>
    </button>
  );
}
