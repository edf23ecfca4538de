import { Overlay } from '../../common/Overlay';
import { useBooth } from '../context';

const KEYS: [task: string, keys: string[]][] = [
  ['Play or pause', ['Space']],
  ['Play backwards', ['B']],
  ['Step a line', ['Left', 'Right']],
  ['Step an activation', ['Shift+Left', 'Shift+Right']],
  ['Step a round', ['Up', 'Down']],
  ['Last or next mark', ['Comma', 'Full stop']],
  ['Start or end', ['Home', 'End']],
  ['Speed', ['1 to 5']],
  ['View as someone else', ['V']],
  ['Follow the action', ['F']],
  ['Pan', ['W', 'A', 'S', 'D']],
  ['Zoom', ['+', '−']],
  ['Turn the view', ['Q', 'R']],
  ['Cut away storeys', ['[', ']']],
  ['Find the active fighter', ['C']],
  ['Inspect a fighter', ['I', 'Shift+I']],
  ['The whole log', ['L']],
  ['Mute', ['M']],
];

export function KeysDialog({ onClose }: { onClose(): void }) {
  const { features } = useBooth().showing;
  return (
    <Overlay class="replay-dialog replay-keys" title="Keys" onClose={onClose}>
      <ul>
        {[...KEYS, ...features.map(({ name, hotkey }) => [name, [hotkey]] as const)].map(([task, keys]) => (
          <li key={task}>
            <span>{task}</span>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </li>
        ))}
      </ul>
    </Overlay>
  );
}
