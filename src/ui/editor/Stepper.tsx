import { useLayoutEffect, useRef } from 'preact/hooks';
import { Tool } from '../common/controls/Tool';

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange(value: number): void;
}

/** A typed number counts once it is entered, since "30" passes through "3". One out of range goes to the nearest end. */
export function Stepper({ label, value, least = 1, most, onChange }: StepperProps) {
  const input = useRef<HTMLInputElement>(null);
  // Bound as a prop, the value would be put back in mid-typing by any redraw.
  useLayoutEffect(() => {
    (input.current as HTMLInputElement).value = String(value);
  }, [value]);
  function enter(field: HTMLInputElement) {
    const next = field.value ? Math.max(least, Math.min(most, Math.round(field.valueAsNumber))) : value;
    field.value = String(next);
    onChange(next);
  }
  return (
    <div class="map-stepper">
      <small>{label}</small>
      <Tool label={`${label}: one less`} disabled={value <= least} onClick={() => onChange(value - 1)}>
        −
      </Tool>
      <input
        ref={input}
        type="number"
        aria-label={label}
        min={least}
        max={most}
        onChange={(event) => enter(event.currentTarget)}
      />
      <Tool label={`${label}: one more`} disabled={value >= most} onClick={() => onChange(value + 1)}>
        +
      </Tool>
    </div>
  );
}
