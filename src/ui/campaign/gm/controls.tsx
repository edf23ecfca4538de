// The desk's fields.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { groupedBy } from '../../../content/groupedBy';
import { Options } from '../../common/controls/Select';
import { hint } from '../../common/hint';
import { toggled } from '../../common/toggled';

export interface Pickable {
  id: string;
  name: string;
  group?: string;
}

interface SelectProps {
  label: string;
  options: readonly Pickable[];
  value: string;
  onChange(id: string): unknown;
  /** The name of an option whose id is empty. */
  none?: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
}

/** In some browsers an arrow key changes a closed menu, which here would be a ruling at each press. */
function openOnArrow(event: KeyboardEvent) {
  const menu = event.currentTarget as HTMLSelectElement;
  if (!event.key.startsWith('Arrow') || !menu.showPicker) return;
  event.preventDefault();
  menu.showPicker();
}

export function Select({ label, options, value, onChange, none, bare }: SelectProps) {
  const groups = [...groupedBy(options, ({ group }) => group)].map(([group, grouped]) => {
    const items = <Options of={grouped} />;
    return group ? (
      <optgroup key={group} label={group}>
        {items}
      </optgroup>
    ) : (
      items
    );
  });
  async function change(field: HTMLSelectElement) {
    if ((await onChange(field.value)) === false) field.value = value;
  }
  return (
    <label class="gm-field">
      <small class={bare ? 'unseen' : ''}>{label}</small>
      <select
        onKeyDown={openOnArrow}
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => change(currentTarget)}
      >
        {none && <option value="">{none}</option>}
        {groups}
      </select>
    </label>
  );
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  /** Once the field is left, or Enter is pressed. */
  onChange(value: Value): unknown;
}

/** What is typed stands in for the value until the field is left. */
function useTyping(value: string, onDone: (text: string) => unknown) {
  const [typed, setTyped] = useState<string>();
  function finish() {
    setTyped(undefined);
    if (typed !== undefined && typed !== value) onDone(typed);
  }
  return {
    value: typed ?? value,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => setTyped(currentTarget.value),
    onBlur: finish,
    onKeyDown: ({ key }: KeyboardEvent) => key === 'Enter' && finish(),
  };
}

export function NumberField({ label, value, onChange, ...range }: FieldProps<number> & { min?: number; max?: number }) {
  const typing = useTyping(String(value), (text) => text && onChange(Number(text)));
  return (
    <label class="gm-field number">
      <small>{label}</small>
      <input type="number" {...range} {...typing} />
    </label>
  );
}

export function TextField({ label, value, onChange }: FieldProps<string>) {
  const typing = useTyping(value, onChange);
  return (
    <label class="gm-field">
      <small>{label}</small>
      <input maxLength={60} {...typing} />
    </label>
  );
}

export const Chip = ({ name, onRemove }: { name: string; onRemove(): void }) => (
  <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
    {name} <i>✕</i>
  </button>
);

interface ChipsProps {
  label: string;
  names: readonly string[];
  onRemove(place: number): void;
  options: readonly Pickable[];
  onAdd(id: string): unknown;
}

/** A list that is added to from a menu. */
export const Chips = ({ label, names, onRemove, options, onAdd }: ChipsProps) => (
  <fieldset class="gm-chips" aria-label={label}>
    <small>{label}</small>
    <div>
      {names.map((name, place) => (
        <Chip key={`${name} ${place}`} name={name} onRemove={() => onRemove(place)} />
      ))}
      <Adder label={label} options={options} onAdd={onAdd} />
    </div>
  </fieldset>
);

/** Adding takes a button of its own, so that one thing can be added several times. */
export function Adder({
  label,
  options,
  onAdd,
  prompt = 'Add…',
}: Pick<ChipsProps, 'label' | 'options' | 'onAdd'> & { prompt?: string }) {
  const [id, setId] = useState('');
  const picked = options.some((option) => option.id === id) ? id : '';
  return (
    <span class="gm-adder">
      <Select
        bare
        label={`Add to ${label.toLowerCase()}`}
        none={prompt}
        options={options}
        value={picked}
        onChange={setId}
      />
      {picked && (
        <button type="button" class="button small" onClick={() => onAdd(picked)}>
          Add
        </button>
      )}
    </span>
  );
}

interface TogglesProps {
  label: string;
  options: readonly (Pickable & { summary?: string })[];
  value: readonly string[];
  onChange(ids: string[]): void;
}

export const Toggles = ({ label, options, value, onChange }: TogglesProps) => (
  <fieldset class="gm-chips" aria-label={label}>
    <small>{label}</small>
    <div>
      {options.map(({ id, name, summary }) => (
        <button
          type="button"
          key={id}
          {...hint(summary)}
          aria-pressed={value.includes(id)}
          onClick={() => onChange(toggled(value, id))}
        >
          {name}
        </button>
      ))}
    </div>
  </fieldset>
);

interface CardProps {
  title: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  colour?: string;
  children: ComponentChildren;
}

export const Card = ({ title, tools, colour, children }: CardProps) => (
  <section class="panel gm-card" aria-label={title} style={colour && { '--team': colour }}>
    <header>
      <h3>{title}</h3>
      {tools}
    </header>
    {children}
  </section>
);

export const Row = ({ children }: { children: ComponentChildren }) => <div class="gm-row">{children}</div>;
