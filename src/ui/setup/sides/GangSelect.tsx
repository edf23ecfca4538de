import { booksOn, currentDraft } from '../draft';
import { bookChoices, type GangChoice, isSame } from '../gangChoices';

const SHELVES: Record<string, (choice: GangChoice) => boolean> = {
  'Your gangs': ({ source }) => source === 'saved',
  'Opened from files': ({ source }) => source === 'file',
  'From the books that are on': ({ source }) => source === 'book',
  'Profiles from the rulebook': ({ source, file }) => source === 'builtIn' && !file.ours,
  'Profiles of our own': ({ source, file }) => source === 'builtIn' && Boolean(file.ours),
};

export function GangSelect({ value, onChange }: { value: GangChoice; onChange(choice: GangChoice): void }) {
  const draft = currentDraft();
  const gangs = [...draft.gangs, ...bookChoices(booksOn(draft))];
  return (
    <select
      aria-label="Gang"
      value={gangs.findIndex((choice) => isSame(choice, value))}
      onChange={(event) => onChange(gangs[Number(event.currentTarget.value)])}
    >
      {Object.entries(SHELVES).map(
        ([label, holds]) =>
          gangs.some(holds) && (
            <optgroup key={label} label={label}>
              {gangs.filter(holds).map((choice) => (
                <option key={choice.id} value={gangs.indexOf(choice)}>
                  {choice.file.name}
                </option>
              ))}
            </optgroup>
          ),
      )}
    </select>
  );
}
