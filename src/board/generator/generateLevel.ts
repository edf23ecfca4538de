import { THEMES, type Theme } from '../../content/level';
import { columnName } from '../cellNames';
import { type Level, readLevel } from '../level';
import { checkLevel } from '../levelChecks';
import { hangCatwalks, standLadders } from './catwalks';
import { CENTREPIECES } from './centrepieces';
import { DISTRICTS } from './districts';
import { dressRoofs, dressStreets, dressZone } from './dressing';
import { Luck } from './Luck';
import { grown, type Plot, Site } from './Site';
import { layStreets } from './streets';

const MOST_DRAFTS = 50;

function areaOf({ x, y, width, depth }: Plot, storey = 0) {
  const up = storey ? `^${storey}` : '';
  return [`${columnName(x)}${y + 1}${up}:${columnName(x + width - 1)}${y + depth}${up}`];
}

/** One try at a map, which may not pass the checks. */
export function draftLevel(luck: Luck, theme: Theme): Level {
  const { buildings, firstNames, lastNames } = DISTRICTS[theme];
  const site = new Site(luck.pick([23, 25, 27]), 25, luck);
  const { square, zone, hasCanal } = layStreets(site, DISTRICTS[theme]);
  const centre = luck.pick(CENTREPIECES);
  centre.build(site, square);
  hangCatwalks(site);
  dressZone(site, zone);
  standLadders(site);
  dressRoofs(site);
  dressStreets(site);
  return readLevel({
    format: 'hive-ulysses-level',
    version: 1,
    name: `${luck.pick(firstNames)} ${luck.pick(lastNames)}`,
    blurb: `${buildings} ${hasCanal ? 'face each other across a channel' : 'line narrow streets'}. The prize is ${centre.prize}.`,
    theme,
    deployment: [areaOf(site.twinPlot(zone)), areaOf(zone)],
    prize: areaOf(grown(square, -1), centre.storey),
    storeys: site.storeys(),
  });
}

/** The first draft from this seed that passes the checks. The seed picks the theme too, unless one is given. */
export function generateLevel(seed: string, theme?: Theme): Level {
  const luck = new Luck(`level ${seed}`);
  const chosen = theme ?? luck.pick(THEMES);
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const level = draftLevel(luck, chosen);
    if (!checkLevel(level).length) return level;
  }
  throw new Error(`No map from the seed "${seed}" passed the checks in ${MOST_DRAFTS} drafts`);
}
