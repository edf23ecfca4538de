import { Choices } from '../common/controls/Choices';
import { changeSettings, type Settings, SPEEDS, settings } from '../settings';

const OPTIONS = Object.keys(SPEEDS).map((name) => ({ name, value: name as Settings['speed'] }));

export const SpeedChoice = () => (
  <Choices
    label="Speed"
    options={OPTIONS}
    value={settings.value.speed}
    onChange={(speed) => changeSettings({ speed })}
  />
);
