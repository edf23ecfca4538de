import type { ComponentChildren } from 'preact';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { useGallery } from '../context';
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

export const ViewTool = ({ label, hotkey, only, pressed, onClick, children }: ToolProps) => (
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

/** The children are the screen's own tools, which come first. */
export function ViewControls({ children }: { children: ComponentChildren }) {
  const gallery = useGallery();
  const { stage, topStorey, session, logOpen } = gallery;
  const { storeys } = session.world.peek().terrain;
  const showUpTo = (storey: number) => () => {
    topStorey.value = storey;
  };
  return (
    <nav class="tools" aria-label="View">
      <div>
        {children}
        <ViewTool label="Show the log" only="tight" pressed={logOpen.value} onClick={() => toggle(logOpen)}>
          <Icon name="log" />
        </ViewTool>
      </div>
      <div>
        <ViewTool label="Turn the view left" hotkey="Q" only="roomy" onClick={() => stage.turnView(-1)}>
          <Icon name="turnLeft" />
        </ViewTool>
        <ViewTool label="Turn the view right" hotkey="R" onClick={() => stage.turnView(1)}>
          <Icon name="turnRight" />
        </ViewTool>
        <ViewTool label="Zoom in" hotkey="+" only="roomy" onClick={() => stage.rig.zoomBy(ZOOM_STEP)}>
          +
        </ViewTool>
        <ViewTool label="Zoom out" hotkey="−" only="roomy" onClick={() => stage.rig.zoomBy(1 / ZOOM_STEP)}>
          −
        </ViewTool>
        <ViewTool label="Find the active fighter" hotkey="C" only="roomy" onClick={() => locate(gallery)}>
          <Icon name="locate" />
        </ViewTool>
      </div>
      {storeys > 1 && (
        <div>
          {Array.from({ length: storeys }, (_, storey) => (
            <ViewTool
              key={storey}
              label={storey ? `Show up to storey ${storey}` : 'Show only the ground'}
              hotkey="[ and ]"
              only="roomy"
              pressed={topStorey.value === storey}
              onClick={showUpTo(storey)}
            >
              {storeyMark(storey)}
            </ViewTool>
          ))}
          <ViewTool label="Cut away a storey" only="tight" onClick={showUpTo((topStorey.value || storeys) - 1)}>
            {storeyMark(topStorey.value)}
          </ViewTool>
        </div>
      )}
    </nav>
  );
}
