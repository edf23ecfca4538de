import type { ComponentChildren } from 'preact';
import { hint } from '../common/hint';

export type Seek = (moment: number) => void;

interface MomentLinkProps {
  moment: number;
  onSeek: Seek | undefined;
  children: ComponentChildren;
}

export const MomentLink = ({ moment, onSeek, children }: MomentLinkProps) =>
  onSeek ? (
    <button type="button" class="moment" {...hint('Watch this moment.')} onClick={() => onSeek(moment)}>
      {children}
    </button>
  ) : (
    <span class="moment">{children}</span>
  );
