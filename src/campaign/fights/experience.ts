import type { FighterFile } from '../../content/gang';
import { counted } from '../../content/words';
import { profileOf } from '../../gang/profiles';
import type { Veteran } from '../state/history';
import type { Member } from '../state/member';
import type { Fight } from '../state/waiting';
import type { Game } from '../step';
import type { Report, Showing } from './report';

export const XP = {
  ganger: 3,
  champion: 5,
  leader: 10,
  mutant: 10,
  monster: 10,
  legendary: 20,
  xenos: 15,
  legendaryXenos: 20,
  vehicle: 10,
  trainingKill: 5,
  unscathed: 5,
  badass: 5,
  victory: 5,
  leadership: 10,
  duel: 5,
  rescue: 15,
  turf: 15,
};

const LEGENDS = ['scrap-worm-matriarch', 'domestalker', 'hivepounder'];

/** A fighter's showing, with who it was. */
export interface Combatant extends Showing {
  member?: Member;
  sheet?: FighterFile;
}

function bountyOn({ rules }: Game, fight: Fight, sheet: FighterFile) {
  const profile = profileOf(rules.market, sheet);
  if (fight.scenario === 'training-day') return XP.trainingKill;
  if (sheet.role === 'Vehicle') return XP.vehicle;
  if (LEGENDS.includes(profile?.id ?? '')) return XP.legendary;
  if (profile?.group === 'orks' || sheet.look.build === 'ork') return profile?.character ? XP.legendaryXenos : XP.xenos;
  if (/mutant/i.test(sheet.role)) return XP.mutant;
  if (profile?.origin === 'wild' || profile?.origin === 'stable') return XP.monster;
  if (sheet.leader) return XP.leader;
  return profile?.heavy || profile?.leads || /heavy|champion|hero/i.test(sheet.role) ? XP.champion : XP.ganger;
}

const victimsOf = (fighters: readonly Combatant[], place: number) =>
  fighters.filter(({ by, state, side }) => by === place && state === 'out' && side !== fighters[place].side);

/** The member who took out most, and at least two. Wounds part equals. */
function badassAmong(fighters: readonly Combatant[]) {
  const scores = fighters.map(({ member, wounds }, place) =>
    member ? 100 * victimsOf(fighters, place).length + wounds : 0,
  );
  const best = Math.max(...scores);
  return best >= 200 ? scores.indexOf(best) : -1;
}

export function experienceFor(
  game: Game,
  fight: Fight,
  { winner }: Report,
  fighters: readonly Combatant[],
  place: number,
) {
  const { side, felled, duels, openedCage, sheet } = fighters[place];
  const victims = victimsOf(fighters, place);
  const won = side === winner;
  const when = (holds: unknown, why: string, points: number) => (holds ? [{ why, points }] : []);
  const earned: Veteran['earned'] = [
    ...victims.flatMap((victim) =>
      when(
        true,
        `Took out ${victim.name}`,
        victim.sheet ? bountyOn(game, fight, victim.sheet) : victim.vehicle ? XP.vehicle : XP.ganger,
      ),
    ),
    ...when(!felled, 'Never went down', XP.unscathed),
    ...when(won, 'Shared in a victory', XP.victory),
    ...when(won && sheet?.leader, 'Led it', XP.leadership),
    ...when(duels, `Won ${counted(duels, 'single combat')} against WS 4+`, duels * XP.duel),
    ...when(won && openedCage, 'Freed a prisoner', XP.rescue),
    ...when(won && fight.turf, side ? 'Defended a territory' : 'Took a territory', XP.turf),
    ...when(badassAmong(fighters) === place, `Badass of the Battle, for ${victims.length} taken out`, XP.badass),
  ];
  return earned;
}
