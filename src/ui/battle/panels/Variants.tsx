import { useEffect, useRef } from 'preact/hooks';
import type { Variant } from '../../../present/guide/guidance';
import { percent } from '../../../present/wording';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';

/** Past this many, only the chosen weapon shows all of its ways. */
const MAX_FLAT = 7;

function Way({ of, text, cycles }: { of: Variant; text: string; cycles: boolean }) {
  const { helm } = useBridge();
  const { label, chosen, hurt, takeDown, refusal, intent } = of;
  const odds =
    takeDown === undefined ? undefined : `${percent(Number(hurt))} to hurt, and ${percent(takeDown)} to take down.`;
  return (
    <button
      type="button"
      {...hint(refusal ?? odds, label)}
      aria-pressed={chosen}
      aria-disabled={Boolean(refusal)}
      onClick={() => helm.perform(refusal ? { refusal } : { intent })}
    >
      <span class="clipped">{text}</span>
      {chosen && cycles && <kbd>F</kbd>}
      <b>{refusal ? '—' : hurt !== undefined && `${of.effect ?? ''} ${percent(hurt)}`.trim()}</b>
      {takeDown !== undefined && (
        <small class="take-down" aria-hidden="true">
          <Icon name="threat" /> {percent(takeDown)}
        </small>
      )}
    </button>
  );
}

/** What tells a way from the others of its weapon. */
const detailOf = ({ label, group = '' }: Variant) => label.replace(group, '').replace(/^[\s,:]+|[()]/g, '') || 'Plain';

/** The other ways to do it. A refused one stays clickable, so that it can say why. */
export function Variants({ of }: { of: readonly Variant[] }) {
  const list = useRef<HTMLFieldSetElement>(null);
  const chosen = of.find((variant) => variant.chosen);
  // Once the frame has been laid out, scrolling forces no layout of its own.
  useEffect(() => {
    list.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen?.label]);
  if (of.length < 2) return <h3>{of[0]?.label}</h3>;
  const cycles = of.filter(({ refusal }) => !refusal).length > 1;
  const folded = of.length > MAX_FLAT;
  const groups = folded
    ? [...new Set(of.map(({ group }) => group))].map((name) => of.filter(({ group }) => group === name))
    : of.map((way) => [way]);
  return (
    <fieldset class={`variants ${folded ? 'folded' : ''}`} aria-label="Ways to attack" ref={list}>
      {groups.map((ways) => {
        const [{ label, group = label }] = ways;
        if (ways.length === 1) return <Way key={label} of={ways[0]} text={label} cycles={cycles} />;
        if (ways.every((way) => !way.chosen))
          return (
            <Way
              key={group}
              of={ways.find(({ advised }) => advised) ?? ways[0]}
              text={`${group} (${ways.length} ways)`}
              cycles={cycles}
            />
          );
        return (
          <div key={group} class="ways">
            <h4 class="display clipped">{group}</h4>
            {ways.map((way) => (
              <Way key={way.label} of={way} text={detailOf(way)} cycles={cycles} />
            ))}
          </div>
        );
      })}
    </fieldset>
  );
}
