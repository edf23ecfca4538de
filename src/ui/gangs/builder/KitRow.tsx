import type { ComponentChildren } from 'preact';
import { Tool } from '../../common/controls/Tool';
import { term } from '../../common/hint';
import type { Ware } from '../model/holdings';
import { Rarity } from '../parts/Rarity';
import { WareIcon } from '../parts/WareIcon';

interface KitRowProps {
  item: Ware;
  brief: string;
  about: string;
  price: number;
  count?: number;
  held?: boolean;
  /** Absent for what is part of the fighter. */
  onRemove?(): void;
  children?: ComponentChildren;
}

export const KitRow = ({ item, brief, about, price, count = 1, held, onRemove, children }: KitRowProps) => (
  <div class={`kit-row ${held ? 'held' : ''}`}>
    <WareIcon item={item} />
    <p {...term({ title: item.name, text: about })}>
      <b class="display">
        {item.name}
        {count > 1 && ` ×${count}`} {onRemove && <Rarity of={item} />} {held && <small>In hand</small>}
      </b>
      <span>{brief}</span>
    </p>
    <div class="tool-row">
      {children}
      <span class="price display">{price || 'Free'}</span>
      {onRemove && (
        <Tool label={`Remove ${count > 1 ? 'one ' : ''}${item.name}`} onClick={onRemove}>
          {count > 1 ? '−' : '✕'}
        </Tool>
      )}
    </div>
  </div>
);

export function Token({
  name,
  about,
  price,
  onRemove,
}: {
  name: string;
  about: string;
  price?: number;
  onRemove?(): void;
}) {
  return (
    <li class="token">
      <span {...term({ title: name, text: about })}>
        {name} {price ? <b>{price}</b> : ''}
      </span>
      {onRemove && (
        <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
          ✕
        </button>
      )}
    </li>
  );
}
