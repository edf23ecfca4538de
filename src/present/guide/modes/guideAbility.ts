import type { Forecast } from '../../../battle/abilities/ability';
import { abilityOf } from '../../../battle/abilities/offered';
import type { Cost } from '../../../battle/events';
import { armAt } from '../../../battle/queries/guns';
import { cellName } from '../../../board/cellNames';
import { groupedBy } from '../../../content/groupedBy';
import { attackOdds, scaled } from '../../../rules/attack/attackOdds';
import { chanceToMeet } from '../../../rules/tests';
import { qualityOf } from '../../qualities';
import { remember } from '../../remember';
import { percent } from '../../wording';
import type { AbilityWay } from '../abilityWays';
import { arrivedBy } from '../arrival';
import { noiseNote } from '../attackNotes';
import { hazardsOn } from '../cellReport';
import { type Gesture, type Guidance, type Hover, type Intent, NO_OVERLAY } from '../guidance';
import { notesAmong } from '../notes';
import { casualtyOf } from '../odds/areaOdds';
import { type Reason, testReasons } from '../odds/reasons';
import { pathOf } from '../pathOf';
import type { Prospects } from '../prospects';
import { approachText, routeNotes } from '../routeNotes';
import { casualtyBadges } from './guideArea';

/** Of the chosen ability's aims, the list has this many of the best. The rest are picked on the board. */
const MOST_LISTED = 6;

const COST_WORDS: Record<Cost, string> = {
  nothing: 'Takes no time',
  move: 'In place of a move',
  attack: 'In place of an attack',
  activation: 'Takes the whole activation',
};

type Chance = Forecast['chances'][number];

const valueOfChance = (chance: Chance) => ('value' in chance ? chance.value : chanceToMeet(chance.test, chance.dice));

function reasonsFor(chance: Chance, place: number): Reason[] {
  const line = { label: `Chance ${chance.name}`, value: percent(valueOfChance(chance)) };
  const working = 'test' in chance ? testReasons(chance.test, chance.dice) : [];
  return place ? [...working, line] : working;
}

function oddsOf({ table, fighter }: Prospects, { order, route }: AbilityWay) {
  const there = arrivedBy(table, fighter, route);
  const forecast = abilityOf(table, order.ability).forecast(there, order);
  const casualties = Array.from(
    groupedBy(forecast.harm ?? [], ({ target }) => target),
    ([target, hits]) => {
      const endings = hits.flatMap(({ attack, chance }) => scaled(attackOdds(attack).endings, chance));
      return casualtyOf(there.world, fighter, target, hits[0].attack, endings);
    },
  );
  const [first] = forecast.chances;
  return { ...forecast, casualties, chance: first && { name: first.name, value: valueOfChance(first) } };
}

/** The groups are by ability, best first, and then by weapon, in the card's order. Each has its best use first. */
function ranked({ table, fighter, abilities }: Prospects) {
  const scored = abilities.map((way) => ({
    ...way,
    score: way.refusal
      ? Number.NEGATIVE_INFINITY
      : abilityOf(table, way.order.ability).worth(arrivedBy(table, fighter, way.route), way.order),
  }));
  const best = scored.toSorted((a, b) => b.score - a.score || 0);
  const hostOf = ({ order: { slot } }: AbilityWay) => (slot === undefined ? 0 : armAt(table.world, fighter, slot).host);
  const groups = [...groupedBy(best, ({ order }) => order.ability).values()].flatMap((ways) =>
    [...groupedBy(ways, ({ order }) => order.slot).values()].sort(
      ([a], [b]) => hostOf(a) - hostOf(b) || Number(a.order.slot) - Number(b.order.slot),
    ),
  );
  return { best, groups };
}

/** Ways that differ only by their cell share one row, which keeps the chosen cell if it can. */
function rowsOf(group: readonly AbilityWay[], chosen: AbilityWay) {
  const [best] = group;
  const isChosen = group.includes(chosen);
  if (!best.placed)
    return group.filter(
      (each, place) => each === chosen || !place || (isChosen && place < MOST_LISTED && !each.refusal),
    );
  const keepsCell = ({ order, refusal }: AbilityWay) =>
    !refusal && order.ability === chosen.order.ability && order.at === chosen.order.at;
  return isChosen ? chosen : (group.find(keepsCell) ?? best);
}

/** A weapon's loads, which its title has in brackets, fold under that weapon. */
const groupOf = ({ title, order }: AbilityWay) =>
  title.endsWith(')') ? title.slice(0, title.lastIndexOf(' (')) : qualityOf(order.ability).name;

const rankings = new WeakMap<Prospects, ReturnType<typeof ranked>>();
const forecasts = new WeakMap<AbilityWay, ReturnType<typeof oddsOf>>();

const intentOf = ({ label }: AbilityWay): Intent => ({ action: 'ability', variant: label });

export function guideAbility(prospects: Prospects, intent: Intent, hover: Hover): Guidance {
  const { table, fighter } = prospects;
  const { world } = table;
  const { best, groups } = remember(rankings, prospects, () => ranked(prospects));
  const oddsFor = (way: AbilityWay) =>
    way.refusal ? undefined : remember(forecasts, way, () => oddsOf(prospects, way));
  const picked = best.find(({ label }) => label === intent.variant) ?? best[0];
  const kin = best.filter(({ order }) => order.ability === picked.order.ability && order.slot === picked.order.slot);
  const cell = hover.fighter === undefined ? hover.cell : world.position[hover.fighter];
  const pointed = [picked, ...kin].find(({ order }) => order.at === cell);
  const way = pointed ?? picked;
  const { order, route, refusal } = way;
  const { takes, quiet } = abilityOf(table, order.ability);
  const odds = oddsFor(way);
  const hazards = route ? hazardsOn(table, fighter, route) : [];
  const confirm: Gesture = refusal ? { refusal } : { order, by: route?.cell };
  const cells = kin.flatMap((each) => (each.refusal ? [] : each.order.at));
  const listed = groups.flatMap((group) => rowsOf(group, way));
  const unlisted = kin.some((each) => !each.refusal && !listed.includes(each));
  const cost = route ? approachText(table, fighter, route) : COST_WORDS[takes];
  return {
    overlay: {
      ...NO_OVERLAY,
      areas: [
        { kind: 'use', cells },
        { kind: odds?.harm ? 'template' : 'watch', cells: odds?.cells ?? [] },
      ],
      preferred: new Set(cells),
      path: route && pathOf(world, fighter, route, 'walk'),
      cursor: { cell: order.at, kind: refusal ? 'refused' : 'use' },
      hazards: hazards.map((hazard) => hazard.cell),
    },
    badges: casualtyBadges(odds?.casualties ?? []),
    panel: {
      kind: 'deed',
      title: way.title,
      place: way.placed ? `${cellName(world.terrain, order.at)} · ${cost}` : cost,
      summary: `${qualityOf(order.ability).summary}${unlisted ? ' Pick any green cell.' : ''}`,
      chance: odds?.chance,
      reasons: odds?.chances.flatMap(reasonsFor) ?? [],
      casualties: odds?.casualties,
      notes: [
        ...(route ? routeNotes(table, fighter, route, false) : []),
        ...(odds?.notes ?? []).map((text) => ({ about: 'ability', text }) as const),
        ...notesAmong(
          !quiet && noiseNote(world, fighter),
          refusal !== undefined && { about: 'warning', text: refusal, bad: true },
        ),
      ],
      hazards,
      variants:
        listed.length > 1
          ? listed.map((each) => ({
              label: each.placed ? each.title : each.label,
              group: groupOf(each),
              chosen: each === way,
              refusal: each.refusal,
              hurt: oddsFor(each)?.chance?.value,
              intent: intentOf(each),
            }))
          : [],
      verb: refusal ? undefined : 'Do it',
      hovered: way !== picked,
    },
    click: pointed ? (way === picked || refusal ? confirm : { intent: intentOf(way) }) : { intent: { action: 'move' } },
    confirm,
  };
}
