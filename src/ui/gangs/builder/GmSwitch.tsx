import { Switch } from '../../common/controls/Switch';
import { useGang } from './context';

export function GmSwitch() {
  const { editor, gang } = useGang();
  return (
    <Switch on={Boolean(gang.allowAnyway)} onChange={(on) => editor.change({ allowAnyway: on || undefined })}>
      GM allows it anyway
    </Switch>
  );
}
