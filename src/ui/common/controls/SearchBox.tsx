import lens from 'icon:magnifying-glass';
import { Glyph } from '../Icon';

export const SearchBox = ({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(text: string): void;
}) => (
  <div class="search-box">
    <Glyph body={lens} />
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={60}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  </div>
);
