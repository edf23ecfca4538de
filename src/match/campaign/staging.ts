// A campaign's fight as a battle's set-up.
import { HUMAN, type Setup } from '../../battle/setup';
import { isPersonsSide } from '../../campaign/fights/fights';
import { fighterOf, membersAmong } from '../../campaign/members/queries';
import type { Member } from '../../campaign/state/member';
import type { Fight, FightSide } from '../../campaign/state/waiting';
import { type Game, gangOf } from '../../campaign/step';
import type { Gang } from '../../content/gang';
import type { HouseRules } from '../../content/houseRules';
import { findNamed } from '../../content/names';
import { fighterFrom } from '../../gang/readGang';
import { battleBooksIn, refitted } from '../../ruleset/books/inForce';
import { builtInLevels } from '../../ruleset/catalogue';
import { scenarioNamed, staged } from '../../ruleset/scenarios';
import { WILD_LIVERY } from '../../ruleset/wildlife';

export const CAMPAIGN_AI = 'normal';
const HOUSE_RULES: HouseRules = { standAndFight: false, gentlerHighImpact: false, extrasDie: true };

/** With the figures that the books give it, and then with whatever they have kept count of between battles. */
function fielded(game: Game, member: Member) {
  const fighter = refitted(fighterOf(game, member), game.rules.inForce);
  return game.rules.hooks.reduce((sofar, hooks) => hooks.supplied?.(game, member, sofar) ?? sofar, fighter);
}

function gangFor(game: Game, { gang, name, members, strangers, livery }: FightSide): Gang {
  const own = gang ? gangOf(game, gang) : undefined;
  return {
    name,
    blurb: '',
    livery: livery ?? own?.livery ?? WILD_LIVERY,
    personality: own?.personality,
    fighters: [
      ...membersAmong(game, members).map((member) => fielded(game, member)),
      ...strangers.map((sheet) => fighterFrom(game.rules.market, sheet)),
    ],
  };
}

/** With `auto`, the computer plays both sides. */
export function setupOf(game: Game, fight: Fight, auto: boolean): Setup {
  const scenario = scenarioNamed(fight.scenario);
  const seats = fight.sides.map((side, team) => ({
    gang: gangFor(game, side),
    team,
    controller: !auto && isPersonsSide(game, side) ? HUMAN : CAMPAIGN_AI,
  }));
  const prisoner = game.campaign.members.find(({ id }) => id === fight.prisoner);
  const isWild = Boolean(scenario.value.creatures);
  return staged({
    scenario,
    level: findNamed(builtInLevels(), 'map', fight.level).value.file,
    seats: isWild ? [seats[0]] : seats,
    pack: isWild ? seats[1].gang : undefined,
    captive:
      prisoner && fighterOf(game, { ...prisoner, sheet: { ...prisoner.sheet, leader: false, weapons: [], gear: [] } }),
    rating: 0,
    seed: fight.seed,
    terms: {
      houseRules: HOUSE_RULES,
      conditions: fight.conditions,
      roundLimit: scenario.value.roundLimit,
      books: battleBooksIn(game.campaign.books),
    },
  });
}
