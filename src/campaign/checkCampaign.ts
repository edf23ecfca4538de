// A campaign that has the right shape may still name things that do not exist.
import { within } from '../content/inputError';
import { profileOf } from '../gang/profiles';
import { jobText } from './days/jobs';
import { unbalanced } from './ledger';
import { placeOf } from './map/routes';
import { kindOf } from './map/territories';
import { valueOfWare } from './members/kit';
import { fighterOf, isAlive } from './members/queries';
import { type Game, gangOf, insist, memberOf } from './step';

/** Throws an InputError that names the first fault. */
export function checkCampaign(game: Game) {
  const { campaign, rules } = game;
  const ids = [campaign.gangs, campaign.players, campaign.members, campaign.territories].flat().map(({ id }) => id);
  const isGang = (id: string) =>
    insist(
      campaign.gangs.some((gang) => gang.id === id),
      `there is no gang with the id "${id}"`,
    );
  insist(new Set(ids).size === ids.length, 'two things share an id');
  within('nemesis', () => memberOf(game, campaign.nemesis));
  for (const gang of campaign.gangs)
    within(gang.name, () => {
      placeOf(game, gang.home);
      rules.stockOf(gang.stock);
      for (const ware of gang.stash) valueOfWare(game, ware);
      const base = campaign.territories.find(({ id }) => id === gang.base);
      insist(gang.base === null || base?.owner === gang.id, 'its base is not one of its territories');
    });
  for (const player of campaign.players) within(player.name, () => isGang(player.gang));
  for (const territory of campaign.territories)
    within(`territory ${territory.id}`, () => [
      kindOf(game, territory),
      placeOf(game, territory.place),
      isGang(territory.owner),
    ]);
  const names = new Set<string>();
  for (const member of campaign.members)
    within(member.sheet.name, () => {
      const { gang, captivity, owner, sheet, scars, ailments, fate } = member;
      for (const id of [gang, ...(captivity ? [captivity.by] : [])]) isGang(id);
      placeOf(game, member.place);
      profileOf(rules.market, sheet);
      for (const id of [...scars, ...ailments.flatMap(({ traits }) => traits)])
        insist(Object.hasOwn(rules.market.traits, id), `there is no injury called "${id}"`);
      fighterOf(game, member);
      for (const job of member.rota) if (job) jobText(game, gang, job);
      insist(owner === null || campaign.players.some(({ id }) => id === owner), 'its player is not in the campaign');
      insist((fate === 'captive') === Boolean(captivity), 'a captive needs a captor, and nobody else has one');
      if (!isAlive(member)) return;
      for (const key of [`${gang} ${sheet.name}`, ...(sheet.leader ? [gang] : [])]) {
        insist(!names.has(key), key === gang ? 'the gang already has a leader' : 'another in the gang has that name');
        names.add(key);
      }
    });
  for (const { scope } of [...campaign.choices, ...campaign.fights]) isGang(scope.gang);
  for (const plan of campaign.plans) for (const id of [plan.gang, plan.foe]) gangOf(game, id);
  insist(!unbalanced(campaign).length, 'the ledger does not add up to the balances');
}
