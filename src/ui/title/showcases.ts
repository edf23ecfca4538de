/** For each optional book, a battle that shows it off. The player leads the first gang. */
export const SHOWCASES = [
  {
    book: 'necro-99',
    gangs: ['hot-lead', 'pyre-kin'],
    level: 'cinder-foundry',
    pitch: 'Pin them before you burn',
  },
  {
    book: 'dark-millennium',
    gangs: ['free-traders', 'chaos-coven'],
    level: 'sump-outfall',
    pitch: 'Count your rounds against a coven',
  },
  {
    book: 'malice',
    gangs: ['sappers', 'pit-fighters'],
    level: 'hab-stack',
    pitch: 'Mine the road, and meet the charge',
  },
];

export const showcaseAddress = ({ book, gangs, level }: (typeof SHOWCASES)[number]) =>
  `#/quick?books=${book}&gangs=${gangs.join()}&level=${level}`;
