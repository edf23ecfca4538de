// The way from a lesson to a battle that opens with the better move on show.
import type { Coach } from './Coach';

let awaited: string | undefined;

export function openWithHint(id: string) {
  awaited = id;
}

export function giveOpeningHint(id: string, coach: Coach | undefined) {
  if (awaited === id) coach?.offer();
  awaited = undefined;
}
