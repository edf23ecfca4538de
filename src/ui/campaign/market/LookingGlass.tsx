import { GELTTOWN } from '../../../campaign/map/routes';
import { kitOf } from '../../../campaign/members/kit';
import { FullFigure } from '../../common/Pictures';
import { StatLine } from '../../gangs/parts/StatLine';
import { useOwnGang } from '../gang/Outfitting';
import { kitShown, pileName, pilesOf } from '../gang/stock';
import { memberAppearance } from '../parts/memberAppearance';
import { PlacePicture } from '../pictures/Pictures';
import type { Shop } from './shops';
import { useCustomers } from './till';

/** The customer as it stands, or else the town that the shop is in. */
export function LookingGlass({ shop: { serves, anywhere } }: { shop: Shop }) {
  const { game, gang } = useOwnGang();
  const { chosen } = useCustomers(serves === 'hands');
  if (!serves || !chosen)
    return (
      <div class="looking-glass">
        <PlacePicture place={anywhere ? gang.home : GELTTOWN} />
      </div>
    );
  return (
    <div class="looking-glass">
      <div class="plinth">
        <FullFigure of={memberAppearance(game, chosen)} height={480} />
      </div>
      <StatLine kit={kitShown(game, chosen)} />
      <p>
        <b class="display">{chosen.sheet.name}</b> {pilesOf(game, kitOf(chosen.sheet)).map(pileName).join(', ')}
      </p>
    </div>
  );
}
