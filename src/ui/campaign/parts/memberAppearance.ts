import type { Appearance } from '../../../art/figures/appearance';
import { fighterOf } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { type Game, gangOf } from '../../../campaign/step';
import type { Fighter } from '../../../content/gang';
import type { Livery } from '../../../content/look';

const latest = new Map<string, { key: string; appearance: Appearance }>();

/** Every command clones the members, and a picture is repainted whenever its appearance is a new object. */
export function keptAppearance(id: string, { look, weapons, armour, gear, traits }: Fighter, livery: Livery) {
  const key = JSON.stringify([look, livery, traits, [...weapons, armour, ...gear].map((item) => item?.id)]);
  const kept = latest.get(id);
  if (kept?.key === key) return kept.appearance;
  const appearance: Appearance = { look, livery, shape: 'circle', weapons, armour, gear, traits };
  latest.set(id, { key, appearance });
  return appearance;
}

export const memberAppearance = (game: Game, member: Member) =>
  keptAppearance(member.id, fighterOf(game, member), gangOf(game, member.gang).livery);
