import type { ComponentChild } from 'preact';
import { Icon } from '../common/Icon';

interface LeverProps {
  name: string;
  summary: string;
  emblem?: ComponentChild;
  on: boolean;
  /** Why it is on, and cannot be switched off. */
  fixed?: string;
  onChange(on: boolean): void;
}

export const Lever = ({ name, summary, emblem, on, fixed, onChange }: LeverProps) => (
  <label class="house-rule">
    <input type="checkbox" checked={on || Boolean(fixed)} disabled={Boolean(fixed)} onChange={() => onChange(!on)} />
    <b class="display">
      {emblem} {name}{' '}
      {fixed && (
        <small>
          <Icon name="secret" /> {fixed}
        </small>
      )}
    </b>
    <span>{summary}</span>
  </label>
);
