import type { ComponentChildren } from 'preact';
import { isWeapon } from '../../../gang/fittings';
import { term } from '../../common/hint';
import { weaponLine } from '../../gangs/model/effects';
import { isArmour } from '../../gangs/model/holdings';
import { Rarity } from '../../gangs/parts/Rarity';
import { WarePicture } from '../../gangs/parts/WareIcon';
import { useOwnGang } from './Outfitting';
import { figured, itemText, type Pile, pileName } from './stock';

interface PileRowProps {
  pile: Pile;
  held?: boolean;
  /** A line under what it does. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function PileRow({ pile, held, aside, children }: PileRowProps) {
  const { game, gang } = useOwnGang();
  const { item } = pile;
  return (
    <div class={`kit-row ${held ? 'held' : ''}`}>
      <WarePicture item={item} livery={gang.livery} />
      <p {...term({ title: item.name, text: itemText(game, item) })}>
        <b class="display">
          {pileName(pile)} {item.availability === 'rare' && <Rarity of={item} />} {held && <small>In hand</small>}
        </b>
        <span>{!isArmour(item) && isWeapon(item) ? weaponLine(figured(game, item)) : itemText(game, item)}</span>
        {aside}
      </p>
      <div class="deeds">{children}</div>
    </div>
  );
}
