import type { ComponentChildren } from 'preact';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';
import { locate, toggle, ZOOM_STEP } from '../viewActions';

interface ToolProps {
  label: string;
  hotkey?: string;
  /** The layouts that show it, if not all of them. */
  only?: 'roomy' | 'tight';
  pressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

const Tool = ({ label, hotkey, only, pressed, onClick, children }: ToolProps) => (
  <button
    type="button"
    class={`button ${only ?? ''}`}
    aria-label={label}
    aria-pressed={pressed}
    onClick={onClick}
    {...hint(hotkey && only !== 'tight' ? `${label} (${hotkey})` : label)}
  >
    {children}
  </button>
);

const storeyMark = (storey: number) => (storey ? `▲${storey}` : 'G');

export function ViewControls() {
  const bridge = useBridge();
  const { stage, topStorey, dialog, session, helm, logOpen } = bridge;
  const { storeys } = session.world.peek().terrain;
  const open = (name: 'menu' | 'rules') => () => {
    dialog.value = name;
  };
  const showUpTo = (storey: number) => () => {
    topStorey.value = storey;
  };
  return (
    <nav class="tools" aria-label="View">
      <div>
        <Tool label="Menu" hotkey="Esc" onClick={open('menu')}>
          <Icon name="menu" />
        </Tool>
        <Tool label="Rules and controls" only="roomy" onClick={open('rules')}>
          <Icon name="rules" />
        </Tool>
        <Tool label="Show the log" only="tight" pressed={logOpen.value} onClick={() => toggle(logOpen)}>
          <Icon name="log" />
        </Tool>
        <Tool
          label="Show the threat to every cell"
          hotkey="T"
          pressed={helm.threatsShown.value}
          onClick={() => toggle(helm.threatsShown)}
        >
          <Icon name="threat" />
        </Tool>
      </div>
      <div>
        <Tool label="Turn the view left" hotkey="Q" only="roomy" onClick={() => stage.turnView(-1)}>
          <Icon name="turnLeft" />
        </Tool>
        <Tool label="Turn the view right" hotkey="R" onClick={() => stage.turnView(1)}>
          <Icon name="turnRight" />
        </Tool>
        <Tool label="Zoom in" hotkey="+" only="roomy" onClick={() => stage.rig.zoomBy(ZOOM_STEP)}>
          +
        </Tool>
        <Tool label="Zoom out" hotkey="−" only="roomy" onClick={() => stage.rig.zoomBy(1 / ZOOM_STEP)}>
          −
        </Tool>
        <Tool label="Find the active fighter" hotkey="C" only="roomy" onClick={() => locate(bridge)}>
          <Icon name="locate" />
        </Tool>
      </div>
      {storeys > 1 && (
        <div>
          {Array.from({ length: storeys }, (_, storey) => (
            <Tool
              key={storey}
              label={storey ? `Show up to storey ${storey}` : 'Show only the ground'}
              hotkey="[ and ]"
              only="roomy"
              pressed={topStorey.value === storey}
              onClick={showUpTo(storey)}
            >
              {storeyMark(storey)}
            </Tool>
          ))}
          <Tool label="Cut away a storey" only="tight" onClick={showUpTo((topStorey.value || storeys) - 1)}>
            {storeyMark(topStorey.value)}
          </Tool>
        </div>
      )}
    </nav>
  );
}
