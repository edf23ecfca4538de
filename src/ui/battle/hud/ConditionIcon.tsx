import plague from 'icon:biohazard';
import blinded from 'icon:blindfold';
import wheel from 'icon:car-wheel';
import webbed from 'icon:cobweb';
import frenzy from 'icon:enrage';
import enveloped from 'icon:evil-bat';
import burning from 'icon:flame';
import dazzled from 'icon:knocked-out-stars';
import dozing from 'icon:night-sleep';
import gun from 'icon:revolver';
import sprinting from 'icon:run';
import saddle from 'icon:saddle';
import speeding from 'icon:speedometer';
import entrenched from 'icon:spiked-wall';
import paralysed from 'icon:syringe';
import manning from 'icon:turret';
import other from 'icon:upgrade';
import encumbered from 'icon:weight';
import type { Condition } from '../../../present/status';
import { Glyph, Icon } from '../../common/Icon';

type Icons = Record<string, string>;

const BOOKS = Object.values(
  import.meta.glob<{ MARK_ICONS?: Icons; CARD_ICONS?: Icons }>('./markIcons/*.ts', { eager: true }),
);

const MARK_ICONS: Icons = {
  ...Object.assign({}, ...BOOKS.map((book) => book.MARK_ICONS)),
  burning,
  webbed,
  paralysed,
  blinded,
  dazzled,
  frenzy,
  sprinting,
  enveloped,
  speeding,
  manning,
  'off-guard': dozing,
  tangled: webbed,
  choking: plague,
  stunned: dozing,
  scared: dazzled,
  hallucinating: frenzy,
  bloodfire: burning,
  'zombie-bitten': plague,
  'bat-bitten': plague,
  'plague-sick': plague,
  'plague-turned': plague,
};
/** For marks that a whole side shares, or that the board shows in another way. */
const CARD_ICONS: Icons = {
  ...Object.assign({}, ...BOOKS.map((book) => book.CARD_ICONS)),
  encumbered,
  entrenched,
  staring: gun,
  hasty: gun,
  underway: wheel,
  jolted: wheel,
  'riding-medium': saddle,
  'riding-large': saddle,
  'riding-gigantic': saddle,
};

/** Drugs and well-kept guns last all battle, so they stay on the card and off the board. */
export const isTagged = ({ id, mark }: Condition) => (mark ? mark in MARK_ICONS : id !== 'crew');

export const ConditionIcon = ({ of: { id, mark = '' } }: { of: Condition }) =>
  id === 'mark' ? <Glyph body={MARK_ICONS[mark] ?? CARD_ICONS[mark] ?? other} /> : <Icon name={id} />;
