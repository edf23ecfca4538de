import { nameOf } from '../../../battle/queries/fighters';
import type { FighterId } from '../../../battle/world';
import { armsOf } from '../../../content/arms';
import { capitalised, listed } from '../../../content/words';
import { demiseOf } from '../../log/fallen';
import { naturalBlow } from '../../log/natural';
import { qualityOf } from '../../qualities';
import { type Beat, rollsIn } from '../beats';
import { aftermathOf, upshotOf } from './harm';
import { type Clause, placeOf, some, type Teller } from './telling';

function blowsOf(beat: Beat, winner: FighterId, count: number) {
  const causes = rollsIn(beat, 'wound').flatMap(({ fighter, cause }) => (fighter === winner && cause) || []);
  const weapons = [...new Set(causes)].filter((cause) =>
    armsOf(beat.world.fighter[winner]).some(({ name }) => name === cause),
  );
  const natural = armsOf(beat.world.fighter[winner]).find(({ name }) => weapons.length === 1 && name === weapons[0]);
  const blow = natural && naturalBlow(natural);
  if (!count) return 'No blow lands';
  const blows = some(count, blow ?? 'blow').replace(/(sh|ch)s$/, '$1es');
  if (blow || !weapons.length) return `${capitalised(blows)} ${count === 1 ? 'lands' : 'land'}`;
  return `The ${listed(weapons).toLowerCase()} ${weapons.length === 1 ? 'lands' : 'land'} ${blows}`;
}

export const tellFight: Teller<'fought'> = (beat, { voice, earlier }) => {
  const { world } = beat;
  const { fighter, target, charging, tactic } = beat.opening;
  const foe = `${nameOf(world, target)} at ${placeOf(world, target)}`;
  const charged = earlier.some(({ opening }) => opening.type === 'moved' && opening.gait === 'charge');
  const verb = () => (charging ? 'charges' : voice('melee', ['fights', 'trades blows with', 'lays into', 'goes for']));
  const clauses: Clause[] = charged ? [] : [{ subject: fighter, text: `${verb()} ${foe}`, open: true }];
  if (tactic && tactic !== 'trample')
    clauses.push({ subject: fighter, text: `uses ${qualityOf(tactic).name}`, open: true });
  for (const { fighter: subject, cause, verdict } of rollsIn(beat, 'gambit'))
    if (cause === 'Trample')
      clauses.push({ subject, text: verdict === 'pass' ? 'tries to trample the enemy' : 'shies at the last moment' });
    else if (verdict === 'pass') clauses.push({ subject, text: `pulls off ${cause}`, open: true });

  const [clash] = rollsIn(beat, 'clash');
  if (!clash?.parts) return [...clauses, ...aftermathOf(beat, voice)];
  const [own, rival, quicker] = clash.parts;
  if (clash.verdict === 'tie') {
    const text = voice('tie', [`The fight is even at ${own.value} all`, `They lock together, ${own.value} all`]);
    return [...clauses, { text: `${text}, and neither lands a blow` }, ...aftermathOf(beat, voice)];
  }
  const [winner, loser] = clash.fighter === fighter ? [fighter, target] : [target, fighter];
  const parried = rollsIn(beat, 'parry').some((roll) => roll.fighter === winner);
  const score = quicker ? `by speed alone at ${own.value} all` : `${own.value} to ${-rival.value}`;
  if (!clash.total)
    return [...clauses, { subject: winner, text: `beats the blow aside, ${score}, but cannot reach back` }];
  const struck = rollsIn(beat, 'wound').some((roll) => roll.fighter === winner) || rollsIn(beat, 'avoid').length > 0;
  if (!struck && rollsIn(beat, 'wound').length && world.terms.rules)
    return [...clauses, { subject: winner, text: `wins, ${score}, but is hit first` }, ...aftermathOf(beat, voice)];
  const wins =
    winner === fighter
      ? voice('wins', ['wins the exchange', 'has the better of it', 'comes out on top'])
      : voice('counters', ['turns the tables', 'fights back to win', 'proves the stronger']);
  return [
    ...clauses,
    ...(parried ? [{ subject: winner, text: 'parries', open: true }] : []),
    { subject: winner, text: `${wins}, ${score}` },
    { text: blowsOf(beat, winner, Number(clash.total)) + upshotOf(beat, loser, voice) },
    ...aftermathOf(beat, voice, [loser]),
  ];
};

export const tellFinish: Teller<'finishedOff'> = (beat, { voice }) => {
  const { fighter, target } = beat.opening;
  const name = nameOf(beat.world, target);
  const text = demiseOf(beat.world, target)
    ? `finishes off ${name}`
    : voice('finish', [`finishes off ${name}, who is Out of Action`, `puts the fallen ${name} Out of Action`]);
  return [{ subject: fighter, text }, ...aftermathOf(beat, voice, [target])];
};
