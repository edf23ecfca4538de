import { Icon } from '../../common/Icon';
import { useBridge } from '../context';
import { locate, ZOOM_STEP } from '../controls';

export function ViewControls() {
  const bridge = useBridge();
  const { stage, topStorey, dialog, session } = bridge;
  const { storeys } = session.world.peek().terrain;
  const tool = (label: string, content: preact.ComponentChildren, onClick: () => void, pressed?: boolean) => (
    <button
      type="button"
      key={label}
      class="button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      {content}
    </button>
  );
  const showUpTo = (storey: number) =>
    tool(
      storey ? `Show up to storey ${storey}` : 'Show only the ground',
      storey ? `▲${storey}` : 'G',
      () => {
        topStorey.value = storey;
      },
      topStorey.value === storey,
    );
  return (
    <nav class="tools" aria-label="View">
      <div>
        {tool('Menu', <Icon name="menu" />, () => {
          dialog.value = 'menu';
        })}
        {tool('Rules and controls', <Icon name="rules" />, () => {
          dialog.value = 'rules';
        })}
      </div>
      <div>
        {tool('Zoom in', '+', () => stage.rig.zoomBy(ZOOM_STEP))}
        {tool('Zoom out', '−', () => stage.rig.zoomBy(1 / ZOOM_STEP))}
        {tool('Find the active fighter', <Icon name="locate" />, () => locate(bridge))}
      </div>
      {storeys > 1 && <div>{Array.from({ length: storeys }, (_, storey) => showUpTo(storey))}</div>}
    </nav>
  );
}
