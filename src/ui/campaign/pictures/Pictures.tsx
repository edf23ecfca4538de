import type { Appearance } from '../../../art/figures/appearance';
import { paintEnding } from '../../../art/sector/pictures/endings';
import { paintPlace } from '../../../art/sector/pictures/place';
import { paintShop, type Shop } from '../../../art/sector/pictures/shops';
import { paintTerritory } from '../../../art/sector/pictures/territories';
import { Painted } from './Painted';

export const TerritoryPicture = ({ kind }: { kind: string }) => (
  <Painted class="territory-picture" name={`territory ${kind}`} paint={(...size) => paintTerritory(kind, ...size)} />
);

export const PlacePicture = ({ place }: { place: string }) => (
  <Painted class="place-picture" name={`place ${place}`} paint={(...size) => paintPlace(place, ...size)} />
);

export const ShopSign = ({ shop }: { shop: Shop }) => (
  <Painted class="shop-sign" name={`shop ${shop}`} paint={(...size) => paintShop(shop, ...size)} />
);

/** The first five fighters ride the lift if they have won, so the leader should come first. */
export const EndingPicture = ({ won, fighters }: { won: boolean; fighters: readonly Appearance[] }) => (
  <Painted
    class="ending-picture"
    name={`ending ${JSON.stringify([won, fighters])}`}
    paint={(...size) => paintEnding(won, fighters, ...size)}
  />
);
