import blinded from 'icon:blindfold';
import webbed from 'icon:cobweb';
import frenzy from 'icon:enrage';
import burning from 'icon:flame';
import dazzled from 'icon:knocked-out-stars';
import sprinting from 'icon:run';
import paralysed from 'icon:syringe';
import other from 'icon:upgrade';
import type { Condition } from '../../../present/status';
import { Glyph, Icon } from '../../common/Icon';

const MARK_ICONS: Record<string, string> = { burning, webbed, paralysed, blinded, dazzled, frenzy, sprinting };

/** Drugs and well-kept guns last all battle, so they stay on the card and off the board. */
export const isTagged = ({ mark }: Condition) => !mark || mark in MARK_ICONS;

export const ConditionIcon = ({ of: { id, mark = '' } }: { of: Condition }) =>
  id === 'mark' ? <Glyph body={MARK_ICONS[mark] ?? other} /> : <Icon name={id} />;
