import type { ComponentChildren } from 'preact';
import { Icon } from '../common/Icon';

interface BulletinProps {
  title: string;
  text: string;
  mended?: boolean;
  onClose(): void;
  /** The ways forward. */
  children?: ComponentChildren;
}

export const Bulletin = ({ title, text, mended, onClose, children }: BulletinProps) => (
  <aside class={`panel bulletin ${mended ? 'mended' : ''}`} aria-label={title}>
    <Icon name="warning" />
    <p role={mended ? 'status' : 'alert'}>
      <b class="display">{title}</b> {text}
    </p>
    <button type="button" class="tool" aria-label={`Close: ${title}`} onClick={onClose}>
      ✕
    </button>
    <div class="ways-on">{children}</div>
  </aside>
);
