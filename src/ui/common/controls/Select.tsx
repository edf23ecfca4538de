export interface SelectProps<Value> {
  id?: string;
  label: string;
  options: readonly { value: Value; name: string }[];
  value: Value | undefined;
  /** Shown while the value is none of the options. */
  blank?: string;
  onChange(value: Value): void;
}

/** A menu of values of any type. */
export function Select<Value>({ id, label, options, value, blank, onChange }: SelectProps<Value>) {
  const place = options.findIndex((option) => option.value === value);
  return (
    <select
      id={id}
      aria-label={label}
      value={place}
      onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)].value)}
    >
      {place < 0 && (
        <option value={-1} disabled>
          {blank}
        </option>
      )}
      {options.map(({ name }, at) => (
        <option key={at} value={at}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** For a plain `<select>` whose value is an id. */
export const Options = ({ of }: { of: readonly { id: string; name: string }[] }) =>
  of.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
