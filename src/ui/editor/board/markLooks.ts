import caches from 'icon:cardboard-box';
import checkpoints from 'icon:checkered-flag';
import zone from 'icon:flying-flag';
import prize from 'icon:laurel-crown';
import stash from 'icon:locked-chest';
import { PRIZE_GOLD } from '../../../art/terrain/themes';
import { type Mark, ZONES } from '../model/sketch';

export const MARK_LOOKS: Record<Mark, { colour: string; icon: string }> = {
  zone1: { colour: '#3ee6b0', icon: zone },
  zone2: { colour: '#ff5a4a', icon: zone },
  zone3: { colour: '#58b0ff', icon: zone },
  zone4: { colour: '#c78bff', icon: zone },
  prize: { colour: PRIZE_GOLD, icon: prize },
  stash: { colour: '#ff8ad0', icon: stash },
  caches: { colour: '#ffa04a', icon: caches },
  checkpoints: { colour: '#e8eef0', icon: checkpoints },
};

export const ZONE_COLOURS = ZONES.map((each) => MARK_LOOKS[each].colour);

/** By the cover that a target has. */
export const SIGHT_COLOURS = ['#ff5a4a', '#ffd257', '#62dcff'];
