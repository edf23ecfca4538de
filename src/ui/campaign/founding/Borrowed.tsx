import '../../gangs/gangs.css';
import type { ComponentChildren } from 'preact';
import type { Livery } from '../../../content/look';
import { teamStyle } from '../../common/SideMark';

/** The builder's dialogs are styled by its page, which this stands in for. */
export const Borrowed = ({ livery, children }: { livery: Livery; children: ComponentChildren }) => (
  <div class="page gangs builder borrowed" style={teamStyle(livery)}>
    {children}
  </div>
);
