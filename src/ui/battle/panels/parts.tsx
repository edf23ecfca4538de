// The pieces that odds are shown with.

import { signal } from '@preact/signals';
import { explain } from '../../../present/glossary';
import { rewording } from '../../../present/glossary/rewording';
import type { Hazard } from '../../../present/guide/cellReport';
import type { Variant } from '../../../present/guide/guidance';
import type { Note } from '../../../present/guide/notes';
import type { Reason } from '../../../present/guide/odds/reasons';
import type { StrikeSheet } from '../../../present/guide/odds/sheets';
import { percent } from '../../../present/wording';
import type { Fates } from '../../../rules/attack/attackOdds';
import { hint, term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { inputKind } from '../../common/inputKind';
import { FateBar, FateList, StrikeSteps } from '../../common/odds/parts';
import { useBridge } from '../context';
import { Name } from '../hud/bits';
import { toggle } from '../viewActions';

const useRules = () => useBridge().session.world.value.terms.rules;

export function Reasons({ of }: { of: readonly Reason[] }) {
  const rules = useRules();
  return (
    <ul class="reasons">
      {of.map(({ label, value, favour = 0, minor, hint: text }, place) => (
        <li
          key={place}
          class={minor ? 'minor' : ''}
          {...term({ title: label, text: rewording(label, rules)?.text ?? text })}
        >
          {label} <b class={favour > 0 ? 'good' : favour < 0 ? 'bad' : ''}>{value}</b>
        </li>
      ))}
    </ul>
  );
}

export const Outcomes = ({ of }: { of: Fates }) => (
  <div class="outcomes">
    <FateBar of={of} />
    <FateList of={of} rules={useRules()} />
  </div>
);

export const StrikeOdds = ({ sheet }: { sheet: StrikeSheet }) => (
  <>
    <StrikeSteps sheet={sheet} />
    <Reasons of={sheet.reasons} />
    {!sheet.effect && <Outcomes of={sheet.target} />}
  </>
);

/** Enemies who can be added to a burst's targets. */
export function Sharers({ of }: { of: readonly Variant[] }) {
  const { helm } = useBridge();
  if (!of.length) return null;
  return (
    <fieldset class="sharers" aria-label="Share the burst with">
      <small>
        Share with <kbd>G</kbd>
      </small>
      {of.map(({ label, chosen, refusal, intent }, place) => (
        <button
          type="button"
          key={place}
          {...hint(refusal)}
          aria-pressed={chosen}
          aria-disabled={Boolean(refusal)}
          onClick={() => helm.perform(refusal ? { refusal } : { intent })}
        >
          <span class="clipped">{label}</span>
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

export const Notes = ({ of = [] }: { of?: readonly Note[] }) =>
  of.map(({ about, text, bad }) => (
    <p key={text} class={bad ? 'hazard' : 'upshot'}>
      <Icon name={about} />{' '}
      {text.split(/([<>]?\d+%)/).map((part, place) => (place % 2 ? <b key={place}>{part}</b> : part))}
    </p>
  ));

export const Headline = ({
  chance,
  name,
  about = explain(name),
}: {
  /** Undefined while it is being worked out. */
  chance: number | undefined;
  name: string;
  about?: { title: string; text: string };
}) => (
  <strong class={`headline display ${(chance ?? 0) < 0.01 ? 'slight' : ''}`} {...term(about)}>
    {chance === undefined ? '…' : percent(chance)}
    <small>{name}</small>
  </strong>
);

/** `of` is what it commits: the picked action, or the marked cell. */
export function Confirm({ verb, of = 'confirm' }: { verb: string; of?: 'confirm' | 'click' }) {
  const { helm, skipping } = useBridge();
  // With the cursor on something else, the key acts there.
  const keyed = !helm.marked.value || 'order' in (helm.guidance.value.click ?? {});
  return (
    <button
      type="button"
      class={`button confirm ${of === 'click' ? 'primary' : 'danger'}`}
      onClick={() => skipping.press() || helm[of]()}
    >
      {verb} {keyed && <kbd>{inputKind.value === 'mouse' && helm.deliberate.value ? 'Space' : 'Enter'}</kbd>}
    </button>
  );
}

/** On a small screen an odds panel shows only its gist until this is pressed. */
const detailed = signal(false);

export const DetailToggle = () => (
  <button type="button" class="button tight details" aria-expanded={detailed.value} onClick={() => toggle(detailed)}>
    {detailed.value ? 'Less' : 'Why?'}
  </button>
);
