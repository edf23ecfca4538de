import { Choices } from '../common/controls/Choices';
import { hint } from '../common/hint';
import { Glyph } from '../common/Icon';
import { useBooth } from './context';
import { REPLAY_SPEEDS } from './Projector';
import { Scrubber } from './Scrubber';

/** Drawn pointing forwards. */
const SHAPES = {
  play: 'M120 64L440 256L120 448Z',
  pause: 'M104 72h112v368H104zM296 72h112v368H296z',
  step: 'M150 150L205 95L366 256L205 417L150 362L256 256Z',
  round: 'M40 112L216 256L40 400ZM216 112L392 256L216 400ZM392 112h64v288h-64z',
};

const SPEED_OPTIONS = REPLAY_SPEEDS.map((value) => ({ value, name: `${value === 0.5 ? '½' : value}×` }));

interface ControlProps {
  label: string;
  hotkey: string;
  shape: keyof typeof SHAPES;
  way: 1 | -1;
  primary?: boolean;
  onClick(): void;
}

const Control = ({ label, hotkey, shape, way, primary, onClick }: ControlProps) => (
  <button
    type="button"
    class={`button ${primary ? 'primary' : ''} ${way < 0 ? 'mirrored' : ''}`}
    aria-label={label}
    {...hint(`${label} (${hotkey})`)}
    onClick={onClick}
  >
    <Glyph body={`<path fill="currentColor" d="${SHAPES[shape]}"/>`} />
  </button>
);

function Transport() {
  const { session } = useBooth();
  const going = session.way.value;
  const skip = (way: 1 | -1) => () => session.skip(session.reel.value.rounds, way);
  const player = (way: 1 | -1, label: string) =>
    ({
      way,
      label: going === way ? 'Pause' : label,
      shape: going === way ? 'pause' : 'play',
      onClick: () => session.toggle(way),
    }) as const;
  return (
    <div class="transport">
      <Control label="Back a round" hotkey="Up" shape="round" way={-1} onClick={skip(-1)} />
      <Control label="Step back" hotkey="Left" shape="step" way={-1} onClick={() => session.step(-1)} />
      <Control {...player(-1, 'Play backwards')} hotkey="B" />
      <Control {...player(1, 'Play')} hotkey="Space" primary />
      <Control label="Step on" hotkey="Right" shape="step" way={1} onClick={() => session.step(1)} />
      <Control label="Next round" hotkey="Down" shape="round" way={1} onClick={skip(1)} />
    </div>
  );
}

function Speed() {
  const { speed } = useBooth().session;
  const place = REPLAY_SPEEDS.indexOf(speed.value);
  const choose = (value: number) => {
    speed.value = value;
  };
  return (
    <>
      <Choices label="Speed" options={SPEED_OPTIONS} value={speed.value} onChange={choose} />
      <button
        type="button"
        class="button tight next-speed"
        aria-label={`Speed: ${SPEED_OPTIONS[place].name}`}
        onClick={() => choose(REPLAY_SPEEDS[(place + 1) % REPLAY_SPEEDS.length])}
      >
        {SPEED_OPTIONS[place].name}
      </button>
    </>
  );
}

export function Dock() {
  const { showing, dialog } = useBooth();
  return (
    <section class="panel replay-dock" aria-label="Replay">
      <Scrubber />
      <Transport />
      <Speed />
      <div class="features">
        {showing.features.map(({ name, icon, hotkey, Dialog }) => (
          <button
            type="button"
            key={name}
            class="button"
            aria-label={name}
            aria-keyshortcuts={hotkey}
            {...hint(`${name} (${hotkey})`)}
            onClick={() => {
              dialog.value = Dialog;
            }}
          >
            <Glyph body={icon} /> <span>{name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
