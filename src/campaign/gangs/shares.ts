// A share is the one to three fighters that a player brings, and what is left of the money for them.

import type { FighterFile } from '../../content/gang';
import { STAT_KEYS } from '../../gang/advances';
import { carrying } from '../../gang/carrying';
import { fighterCost } from '../../gang/cost';
import { equip } from '../../gang/equip';
import { candidateOf, isHeavy } from '../../gang/fighterRules';
import { fighterFaults, MAX_HEAVIES } from '../../gang/legality';
import { profileOf } from '../../gang/profiles';
import { sum } from '../../rules/dice';
import { itemOf, kitOf } from '../members/kit';
import { isAlive } from '../members/queries';
import { enrol, hasRoom, heaviesIn, MOST_OWNED } from '../members/recruits';
import { type Game, gangOf, insist, refuseFor, type Step } from '../step';

export const HIRE_BUDGET = 300;
export const KIT_BUDGET = 150;

export interface Newcomer {
  /** For a veteran, its stats are as they stand, injuries and all. */
  sheet: FighterFile;
  scars?: string[];
}

export interface Share {
  name: string;
  fighters: Newcomer[];
  /** With a purse, its fighters are veterans of a game already under way, and are taken as they are. */
  purse?: number;
}

type Rules = Pick<Game, 'rules'>;

/** What a new player has spent and has left, and the rules that its fighters break. With `pooled`, it has 300 in all. */
export function auditShare(game: Rules, sheets: readonly FighterFile[], pooled = false) {
  const { market } = game.rules;
  const costs = sheets.map((sheet) => {
    const { total, lines } = fighterCost(market, sheet);
    const hire = sum(lines.map(({ kind, cost }) => (kind === 'hire' || kind === 'advance' ? cost : 0)));
    return { hire, kit: total - hire };
  });
  const [hires, kits] = [sum(costs.map(({ hire }) => hire)), sum(costs.map(({ kit }) => kit))];
  const left = HIRE_BUDGET - hires - kits + (pooled ? 0 : KIT_BUDGET * sheets.length);
  const own = sheets.flatMap((sheet, place) => {
    const profile = profileOf(market, sheet);
    const goods = kitOf(sheet).flatMap((ware) => [ware.name, ...ware.with].map((name) => itemOf(game, name)));
    const rare = goods.filter(({ availability }) => availability === 'rare' || availability === 'workshop');
    const { kit } = costs[place];
    return [
      profile &&
        profile.origin !== 'hire' &&
        `${profile.name} is not for hire. Only veterans may have another profile.`,
      profile && (sheet.experience ?? 0) > (profile.experience ?? 0) && 'It has more experience than a new hire.',
      !pooled && kit > KIT_BUDGET && `Its kit costs ${kit}, and the limit is ${KIT_BUDGET}.`,
      ...rare.map(({ name }) => `${name} is not common kit.`),
      ...fighterFaults(market, sheet).map(({ reason }) => reason),
    ].flatMap((fault) => (fault ? `${sheet.name}: ${fault}` : []));
  });
  const spent = pooled ? hires + kits : hires;
  const shared = [
    (!sheets.length || sheets.length > MOST_OWNED) && `A player has 1 to ${MOST_OWNED} fighters.`,
    spent > HIRE_BUDGET && `The fighters cost ${spent}, and the limit is ${HIRE_BUDGET}.`,
    sheets.filter((sheet) => isHeavy(candidateOf(market, sheet))).length > 1 && 'A player may have only one Heavy.',
  ];
  return { costs, left, faults: [...shared.filter((fault) => typeof fault === 'string'), ...own] };
}

/** The stats that a sheet prints, once its scars are counted. */
export const scarredStats = ({ rules: { market } }: Rules, { sheet, scars = [] }: Newcomer) =>
  carrying(market, { ...equip(market, sheet), stats: sheet.stats }, scars).stats;

/** A sheet is kept unhurt, so that a bionic can give back what an injury took. Each stat is the least change that fits. */
function healed(game: Rules, { sheet, scars = [] }: Newcomer): FighterFile {
  if (!scars.length) return sheet;
  const figures = Array.from({ length: 10 }, (_, place) => {
    const stats = { ...sheet.stats };
    for (const key of STAT_KEYS) stats[key] = place + 1;
    return { unhurt: place + 1, hurt: scarredStats(game, { sheet: { ...sheet, stats }, scars }) };
  });
  const stats = { ...sheet.stats };
  for (const key of STAT_KEYS) {
    const fitting = figures.flatMap(({ unhurt, hurt }) => (hurt[key] === stats[key] ? unhurt : []));
    stats[key] = fitting.toSorted((a, b) => Math.abs(a - stats[key]) - Math.abs(b - stats[key]))[0] ?? stats[key];
  }
  return { ...sheet, stats };
}

/** Its fighters join the gang, and it is given what it did not spend. */
export function bringShare(step: Step, gangId: string, share: Share, owner: string | null, pooled?: boolean) {
  const gang = gangOf(step, gangId);
  const sheets = share.fighters.map(({ sheet }) => sheet);
  const { left, faults } = auditShare(step, sheets, pooled);
  if (share.purse === undefined) refuseFor(faults[0]);
  insist(sheets.length, 'A player needs a fighter.');
  for (const newcomer of share.fighters) {
    insist(hasRoom(step, gang), 'The gang has no room for more.');
    const isLed = step.campaign.members.some((each) => each.gang === gang.id && each.sheet.leader && isAlive(each));
    const sheet = { ...healed(step, newcomer), named: true, leader: newcomer.sheet.leader && !isLed };
    enrol(step, gang, sheet, owner, newcomer.scars);
  }
  insist(
    share.purse !== undefined || heaviesIn(step, gang) <= MAX_HEAVIES,
    `A gang may have only ${MAX_HEAVIES} Heavies.`,
  );
  return share.purse ?? left;
}
