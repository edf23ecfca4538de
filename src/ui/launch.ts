import seedrandom from 'seedrandom';
import { HUMAN, type Setup } from '../battle/setup';
import { generateLevel } from '../board/generator/generateLevel';
import { findNamed, nameKey } from '../content/names';
import { LocalHost } from '../match/LocalHost';
import { randomToken } from '../match/randomToken';
import type { Postbag } from '../replay/record';
import { builtInGangs, builtInLevels, STARTER_GANGS, standardLevels } from '../ruleset/catalogue';
import { skirmish } from '../ruleset/skirmish';
import { guidedSetup } from '../tutorial/setup';
import { battleAddress } from './address';

export const freshSeed = randomToken;

/** A battle with a postbag is the GM's: it opens at the desk, and the computer waits there. */
export async function launch(setup: Setup, seed: string, postbag?: Postbag) {
  location.hash = battleAddress(await LocalHost.create(setup, seed, { postbag }));
}

/** Replacing the address lets a reload resume this battle, and Back skip the launch. */
async function launchInPlace(setup: Setup, seed: string) {
  location.replace(battleAddress(await LocalHost.create(setup, seed)));
}

export const starterSetup = (level: Setup['level'], controllers: readonly string[]) =>
  skirmish(
    level,
    STARTER_GANGS.map((id, team) => ({
      gang: findNamed(builtInGangs(), 'gang', id).value,
      team,
      controller: controllers[team],
    })),
  );

function quickLevel(seed: string, wanted: string | null) {
  if (wanted)
    return nameKey(wanted) === 'random' ? generateLevel(seed) : findNamed(builtInLevels(), 'map', wanted).value;
  const levels = standardLevels();
  return levels[Math.floor(seedrandom.alea(`map of ${seed}`)() * levels.length)].value;
}

/** The seed picks the map too, unless `level` names one. `watch` seats the AI on both sides, and `hotseat` on neither. */
export async function launchQuickBattle(query: URLSearchParams) {
  const seed = query.get('seed') || freshSeed();
  const level = quickLevel(seed, query.get('level'));
  const controllers = query.has('watch') ? ['normal', 'normal'] : [HUMAN, query.has('hotseat') ? HUMAN : 'normal'];
  await launchInPlace(starterSetup(level.file, controllers), seed);
}

export const launchTutorial = (query: URLSearchParams) =>
  launchInPlace(guidedSetup(), query.get('seed') || freshSeed());
