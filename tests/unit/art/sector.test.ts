import { expect, test } from 'vitest';
import sectorFile from '../../../assets/campaign/sector.json';
import kinds from '../../../assets/campaign/territories.json';
import { lerp, steps } from '../../../src/art/numbers';
import { DOME } from '../../../src/art/sector/dome';
import { courseOf, SHEET, spotOf } from '../../../src/art/sector/map/layout';
import { TERRITORIES } from '../../../src/art/sector/pictures/territories';
import { TOWNS } from '../../../src/art/sector/towns';
import { sectorSchema } from '../../../src/content/sector';
import { builtInWardrobes } from '../../../src/ruleset/wardrobes';
import { describeMarks } from '../../../src/ui/campaign/map/marks';

const sector = sectorSchema.parse(sectorFile);
const ids = (list: { id: string }[]) => list.map(({ id }) => id).toSorted();
const HALF_PIPE = 6;

test('every place and every kind of territory has a drawing, and no drawing is left over', () => {
  expect(Object.keys(TOWNS).toSorted()).toEqual(ids(sector.places));
  expect(Object.keys(TERRITORIES).toSorted()).toEqual(ids(kinds));
});

test('no tunnel crosses a third dome', () => {
  const crossings = sector.tunnels.flatMap(({ between }) => {
    const [from, control, to] = courseOf(sector, between, SHEET);
    const along = (axis: 'x' | 'y', share: number) =>
      lerp(lerp(from[axis], control[axis], share), lerp(control[axis], to[axis], share), share);
    const crossed = sector.places.filter((place) => {
      const { x, y } = spotOf(place, SHEET);
      const reach = TOWNS[place.id].radius + HALF_PIPE;
      return steps(0, 1, 0.02).some((share) => {
        const drop = along('y', share) - y;
        const tallness = (drop < 0 ? DOME.height : DOME.depth + DOME.plinth) / DOME.radius;
        return Math.hypot(along('x', share) - x, drop / tallness) < reach;
      });
    });
    return crossed.filter(({ id }) => !between.includes(id)).map(({ id }) => `${between} crosses ${id}`);
  });
  expect(crossings).toEqual([]);
});

test('the marks at a place are told in words', () => {
  const gang = { name: 'Sump Dogs', livery: builtInWardrobes()[0].value.livery };
  expect(
    describeMarks(sector.places[0], { bases: [gang], territories: [gang, null, gang], free: 1, alert: 'battle' }),
  ).toBe('Battle waiting in Farville. Base of Sump Dogs. Territories: Sump Dogs 2, owner unknown 1. Room for 1 more.');
  expect(describeMarks(sector.places[0], { free: 0, bases: [] })).toBe('');
});
