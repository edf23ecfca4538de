import type { Setup } from '../battle/setup';
import { LocalHost } from '../match/LocalHost';
import { randomToken } from '../match/randomToken';
import type { Postbag } from '../replay/record';
import { guidedSetup } from '../tutorial/setup';
import { battleAddress } from './address';
import { quickSetup } from './starterSetup';

/** A battle with a postbag is the GM's: it opens at the desk, and the computer waits there. */
export async function launch(setup: Setup, seed: string, postbag?: Postbag) {
  location.hash = battleAddress(await LocalHost.create(setup, seed, { postbag }));
}

/** Replacing the address lets a reload resume this battle, and Back skip the launch. */
async function launchInPlace(setup: Setup, seed: string) {
  location.replace(battleAddress(await LocalHost.create(setup, seed)));
}

export async function launchQuickBattle(query: URLSearchParams) {
  const seed = query.get('seed') || randomToken();
  await launchInPlace(await quickSetup(query, seed), seed);
}

export const launchTutorial = (query: URLSearchParams) =>
  launchInPlace(guidedSetup(), query.get('seed') || randomToken());
