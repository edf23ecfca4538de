import { useFighter } from '../builder/context';
import { Wardrobe } from './Wardrobe';

export function LookTab() {
  const { editor, view, fighter, livery } = useFighter();
  return (
    <Wardrobe
      fighter={fighter}
      livery={livery}
      dress={(change, run) => editor.changeFighter({ look: { ...fighter.look, ...change } }, { run })}
      paint={view.crew ? undefined : (change, run) => editor.change({ livery: { ...livery, ...change } }, { run })}
    />
  );
}
