import { Glyph } from '../Icon';

/** The icon set has no plain pair of sheets. */
const SHEETS = '<path fill="currentColor" d="M176 176h296v296H176zM40 40h296v88H128v208H40z"/>';

export const CopyIcon = () => <Glyph body={SHEETS} />;
