interface DropdownProps<Value> {
  label: string;
  options: readonly { value: Value; name: string }[];
  value: Value;
  onChange(value: Value): void;
}

export function Dropdown<Value>({ label, options, value, onChange }: DropdownProps<Value>) {
  return (
    <label class="dropdown">
      <small>{label}</small>
      <select
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
      >
        {options.map(({ name }, place) => (
          <option key={place} value={place}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
