import burnt from 'icon:burning-skull';
import flame from 'icon:fire-silhouette';
import pinned from 'icon:half-body-crawling';
import rising from 'icon:kneeling';

export const MARK_ICONS = { pinned, rising, flamed: flame, 'flamed-2': flame, 'flamed-3': flame };

export const CARD_ICONS = { 'burnt-to-death': burnt };
