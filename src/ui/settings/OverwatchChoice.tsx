import { Choices } from '../common/controls/Choices';
import { changeSettings, type Settings, settings } from '../settings';

const HABITS: { value: Settings['overwatch'][number]; name: string }[] = [
  { value: 'ask', name: 'Ask me' },
  { value: 'always', name: 'Always' },
  { value: 'never', name: 'Never' },
];

export const OverwatchChoice = ({ side, onChange }: { side: number; onChange?: () => void }) => (
  <Choices
    label="Fire when charged"
    options={HABITS}
    value={settings.value.overwatch[side]}
    onChange={(habit) => {
      changeSettings({ overwatch: settings.value.overwatch.with(side, habit) });
      onChange?.();
    }}
  />
);
