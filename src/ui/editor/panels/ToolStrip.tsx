import mirror from 'icon:yin-yang';
import { hint } from '../../common/hint';
import { Glyph } from '../../common/Icon';
import { useBench } from '../context';
import { toggle } from '../keys';
import { ERASER, TOOLS } from '../tools';

interface ToolButtonProps {
  name: string;
  icon: string;
  shortcut: string;
  about?: string;
  pressed: boolean;
  onClick(): void;
}

const ToolButton = ({ name, icon, shortcut, about, pressed, onClick }: ToolButtonProps) => (
  <button
    type="button"
    class="tool"
    aria-pressed={pressed}
    aria-keyshortcuts={shortcut}
    {...hint(about)}
    onClick={onClick}
  >
    <i aria-hidden="true">{shortcut}</i>
    <Glyph body={icon} />
    {name}
  </button>
);

export function ToolStrip() {
  const { hand } = useBench();
  return (
    <fieldset class="tool-strip" aria-label="Tools">
      {TOOLS.map(({ id, name, icon }, place) => (
        <ToolButton
          key={id}
          name={name}
          icon={icon}
          shortcut={`${place + 1}`}
          pressed={hand.tool.value === id}
          onClick={() => hand.take(id)}
        />
      ))}
      <ToolButton
        name="Erase"
        icon={ERASER}
        shortcut="E"
        about="Takes away pieces, floors or the chosen zone, with any tool. So does Shift with the mouse."
        pressed={hand.erasing.value}
        onClick={() => toggle(hand.erasing)}
      />
      <ToolButton
        name="Mirror"
        icon={mirror}
        shortcut="M"
        about="Repeats each stroke half a turn round the middle, so that both ends play alike."
        pressed={hand.mirrored.value}
        onClick={() => toggle(hand.mirrored)}
      />
    </fieldset>
  );
}
