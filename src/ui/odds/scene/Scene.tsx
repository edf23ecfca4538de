import { useEffect, useRef } from 'preact/hooks';
import { aiming, striking } from '../../../art/figures/posing/motions';
import { SIDE_SHAPES } from '../../../content/look';
import { bearingOf } from '../../../scenes/figures/bearing';
import { useLoaded } from '../../common/hooks/useLoaded';
import { fighterOf } from '../../gangs/model/appraisal';
import type { Duellist, Matchup } from '../model/matchup';
import type { Plan, Way } from '../model/plan';
import { backdrop } from './backdrop';
import { type Actor, paintScene, SCENE } from './paintScene';

function actorOf({ fighter, livery, plight }: Duellist, seat: number, held: readonly number[], way?: Way): Actor {
  const appearance = { ...fighterOf(fighter), livery, shape: SIDE_SHAPES[seat] };
  const stance = plight === 'down' || plight === 'hiding' ? plight : 'standing';
  const { rest, wielding } = bearingOf(appearance, { held, missing: [], marks: [plight], stance }, null);
  if (!way || way.refusal) return { appearance, ...rest };
  const { weapon, inHand, loadout, side, guard } = wielding(way.shot?.slot ?? held[0] ?? null);
  const pose = way.shot ? aiming(guard, loadout, side, 0, 0) : striking(guard, loadout, side, weapon)[0];
  return { appearance, pose, held: inHand };
}

/** The two fighters as they would stand on the board. */
export function Scene({ matchup: { attacker, target }, plan: { chosen, terms } }: { matchup: Matchup; plan: Plan }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Until the scenery is in, or if it never is, the fighters stand on a plain floor.
  const { value: scenery } = useLoaded(backdrop, []);
  useEffect(() => {
    const task = setTimeout(() => {
      const actors = [
        actorOf(attacker, 0, chosen?.attacker.held ?? [], chosen),
        actorOf(target, 1, terms.defender?.held ?? []),
      ];
      const brush = canvas.current?.getContext('2d');
      brush?.reset();
      brush?.drawImage(paintScene(scenery, actors, terms, Boolean(chosen?.shot && !chosen.refusal)), 0, 0);
    });
    return () => clearTimeout(task);
  }, [scenery, terms]);
  return (
    <canvas ref={canvas} {...SCENE} role="img" aria-label={`${attacker.fighter.name} attacks ${target.fighter.name}`} />
  );
}
