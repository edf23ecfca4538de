import fontUrl from '@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff2?url';
import { expose, transfer } from 'comlink';
import type { Part, Subject, Subjects } from './layout/part';
import type { Site } from './layout/site';
import { stockSheets } from './light/blankSheet';
import { Easel } from './light/Easel';
import { Lighting } from './light/Lighting';
import { paintDeck } from './painters/deck';
import {
  paintBubble,
  paintFumes,
  paintHalo,
  paintLamp,
  paintLeapingFlame,
  paintMote,
  paintSteam,
} from './painters/glows';
import { paintGround } from './painters/ground';
import { paintLadder, paintPillar, paintRail } from './painters/ironwork';
import { paintPiece } from './painters/piece';
import { paintWall, paintWallTop } from './painters/wall';

const PAINTERS: { [Kind in keyof Subjects]: (easel: Easel, subject: Subject<Kind>) => void } = {
  ground: paintGround,
  deck: paintDeck,
  wall: paintWall,
  wallTop: paintWallTop,
  piece: (easel, { cell }) => paintPiece(easel, cell, 'body'),
  pieceFront: (easel, { cell }) => paintPiece(easel, cell, 'front'),
  rail: paintRail,
  ladder: paintLadder,
  pillar: paintPillar,
  lamp: paintLamp,
  halo: paintHalo,
  flame: paintLeapingFlame,
  fumes: paintFumes,
  steam: paintSteam,
  mote: paintMote,
  bubble: paintBubble,
};

const paint = <Kind extends keyof Subjects>(easel: Easel, subject: Subject<Kind>) =>
  PAINTERS[subject.kind](easel, subject);

/** By quarter. */
const views: { site: Site; lighting: Lighting }[] = [];

// The DOM's types, which this project compiles against, do not know that a worker has fonts too.
const { fonts } = self as unknown as Pick<Document, 'fonts'>;
const font = new FontFace('Barlow Condensed', `url("${fontUrl}")`, { weight: '700' });
fonts.add(font);
const fontLoaded = font.load();
stockSheets();

const baker = {
  async open() {
    await fontLoaded;
  },

  furnish(site: Site) {
    views[site.quarter] = { site, lighting: new Lighting(site) };
  },

  /** Each picture's corner is its part's, times the scale and rounded down. */
  async bake(quarter: number, parts: Pick<Part, 'subject' | 'bounds'>[], scale: number) {
    const { site, lighting } = views[quarter];
    await fontLoaded;
    const pictures = await Promise.all(
      parts.map(({ subject, bounds }) => {
        const easel = new Easel(site, lighting, bounds, scale);
        paint(easel, subject);
        return easel.picture();
      }),
    );
    return transfer(pictures, pictures);
  },
};
export type Baker = typeof baker;

expose(baker);
