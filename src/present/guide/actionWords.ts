// Each action's name and summary, in the terms of whoever has the move.

import { isEngaged, nameOf, natureOf } from '../../battle/queries/fighters';
import { armAt } from '../../battle/queries/guns';
import { allowanceOf, chargeReachOf } from '../../battle/queries/movement';
import { mountOf } from '../../battle/riding/queries';
import type { Activation, World } from '../../battle/world';
import { qualityOf } from '../qualities';
import type { Action } from './guidance';
import { touchesOf } from './proposals/touchProposals';

type Words = [name: string, summary: string];

const paceText = ({ most, keeps }: ReturnType<typeof allowanceOf>) =>
  keeps > 0 && keeps < most
    ? `up to ${keeps} cells and keep your attack, or up to ${most} at a run`
    : `up to ${most} cells`;

const USUAL: Record<Action | 'end', Words> = {
  move: ['Move', 'Walk and keep your attack, or run.'],
  shoot: ['Shoot', 'Fire at an enemy in sight, before or after a walk.'],
  melee: ['Charge', 'Rush into a melee, at +1.'],
  watch: ['Watch', 'Stay still, and fire on the first enemy who moves in sight.'],
  jump: ['Jump', 'Drop from an edge, and take a hit for the fall. Leap and a grapnel are here too.'],
  finish: ['Finish', 'Take an adjacent enemy who is Down out of the battle.'],
  disengage: ['Disengage', 'Test Initiative to run from a melee.'],
  withdraw: ['Withdraw', 'Take this fighter out of the battle.'],
  area: ['Area', 'Aim a flame, a blast or smoke at any cell, or place a charge.'],
  treat: ['Treat', 'Use a medi-pack on a friend who is Down next to this fighter.'],
  use: ['Use', 'In place of an attack: take, search, wreck, open, board, carry or smash something.'],
  ability: ['Ability', 'Do something that one of this battle’s books allows.'],
  end: ['End turn', "Finish this fighter's activation."],
};

function moveWords(world: World, activation: Activation): Words {
  const { fighter } = activation;
  const { moves } = natureOf(world, fighter);
  const mount = mountOf(world, fighter);
  const pace = paceText(allowanceOf(world, activation));
  if (moves === 'drives') return ['Drive', `Drive ${pace}, round any obstacle, and then ram or fire.`];
  if (moves === 'flies') return ['Fly', `Fly over anything, ${pace}.`];
  if (moves === 'tunnels') return ['Tunnel', `Tunnel under anything, ${pace}.`];
  if (mount !== undefined) return ['Get off', `Get down from ${nameOf(world, mount)}, and move ${pace}.`];
  return ['Move', `Move ${pace}.`];
}

function meleeWords(world: World, activation: Activation): Words {
  const { fighter } = activation;
  const { most, keeps } = allowanceOf(world, activation);
  if (isEngaged(world, fighter)) return ['Fight', 'Fight an enemy in this melee.'];
  const [touch] = touchesOf(world, fighter);
  if (!touch) return ['Charge', `Rush up to ${Math.min(most, chargeReachOf(world))} cells into a melee, at +1.`];
  const { name, traits } = armAt(world, fighter, touch.slot);
  return [name, `Pick an enemy within ${keeps} cells. ${qualityOf(traits[0]).summary}`];
}

export function actionWords(world: World, action: Action | 'end'): Words {
  const { activation } = world;
  if (activation && action === 'move') return moveWords(world, activation);
  if (activation && action === 'melee') return meleeWords(world, activation);
  return action === 'use' && world.standOff ? ['Draw', 'Go for a weapon, and end the stand-off.'] : USUAL[action];
}
