import './settings.css';
import type { ComponentChildren } from 'preact';
import { playSound } from '../../audio/sounds';
import { Choices } from '../common/controls/Choices';
import { Icon } from '../common/Icon';
import { changeSettings, type Settings, settings, settingsRefused, TEXT_SIZES } from '../settings';
import { SpeedChoice } from './SpeedChoice';

const SOUND = [
  { value: false, name: 'On' },
  { value: true, name: 'Muted' },
];
const MOTION: { value: Settings['motion']; name: string; hint: string }[] = [
  { value: 'device', name: 'As the device', hint: "Follows your system's setting for reduced motion." },
  { value: 'full', name: 'Full', hint: 'Everything moves.' },
  { value: 'reduced', name: 'Reduced', hint: 'No shaking, gliding, tumbling or flickering.' },
];
const SIZES = Object.keys(TEXT_SIZES).map((name) => ({ name, value: name as Settings['textSize'] }));
const VOLUMES = ['effects', 'ambience', 'music'] as const;

const Field = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <div class="field">
    <small>{name}</small>
    {children}
  </div>
);

function Volume({ of }: { of: (typeof VOLUMES)[number] }) {
  const level = Math.round(settings.value[of] * 100);
  return (
    <label class="field volume">
      <small>{of}</small>
      <input
        type="range"
        step={5}
        value={level}
        style={{ '--level': `${level}%` }}
        onInput={({ currentTarget }) => changeSettings({ [of]: currentTarget.valueAsNumber / 100, muted: false })}
        onChange={() => of === 'effects' && playSound('stub')}
      />
      <b class="display" aria-hidden="true">
        {level}
      </b>
    </label>
  );
}

export function SettingsFields() {
  const { muted, motion, textSize } = settings.value;
  return (
    <div class="settings-fields">
      <section>
        <h2>
          <Icon name="knobs" /> Picture
        </h2>
        <Field name="Speed">
          <SpeedChoice />
        </Field>
        <Field name="Motion">
          <Choices label="Motion" options={MOTION} value={motion} onChange={(motion) => changeSettings({ motion })} />
        </Field>
        <Field name="Text size">
          <Choices
            label="Text size"
            options={SIZES}
            value={textSize}
            onChange={(textSize) => changeSettings({ textSize })}
          />
        </Field>
        {settingsRefused.value && (
          <p class="bad" role="alert">
            <Icon name="warning" /> This browser is not keeping settings, so they last until this tab is closed.
          </p>
        )}
      </section>
      <section class={muted ? 'muted' : ''}>
        <h2>
          <Icon name="sound" /> Sound
        </h2>
        <Field name="All sound">
          <Choices label="Sound" options={SOUND} value={muted} onChange={(muted) => changeSettings({ muted })} />
        </Field>
        {VOLUMES.map((name) => (
          <Volume key={name} of={name} />
        ))}
      </section>
    </div>
  );
}
