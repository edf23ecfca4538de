import { MOST_THRONES } from '../../../campaign/pasting/readGame';
import { NumberField } from '../../gangs/parts/NumberField';

interface PurseProps {
  /** What is shown, and the fuller name that is spoken. */
  title: string;
  label: string;
  value: number | undefined;
  onChange(value: number | undefined): void;
}

export const Purse = ({ title, ...field }: PurseProps) => (
  <div class="named-field">
    <small>{title}</small>
    <NumberField least={0} most={MOST_THRONES} {...field} />
  </div>
);
