import { useId } from 'preact/hooks';
import { Select, type SelectProps } from './Select';

/** A menu under its label. */
export function Dropdown<Value>(props: SelectProps<Value>) {
  const id = useId();
  return (
    <label class="dropdown" for={id}>
      <small>{props.label}</small>
      <Select id={id} {...props} />
    </label>
  );
}
