// Who or what is behind any harm that comes to a fighter just now. Events name the attack and then its results, so
// this follows them in order. It asks no rule, and so reads an old replay as well as a new one.
import type { BattleEvent, EventOf } from '../../battle/events';
import { natureOf } from '../../battle/queries/fighters';
import { armAt } from '../../battle/queries/guns';
import type { FighterId, World } from '../../battle/world';
import { armsOf } from '../../content/arms';
import type { Lingering } from '../../rules/roll';
import { CAUSES } from '../log/causes';
import { isLunge, naturalVerb } from '../log/natural';

export interface Cause {
  how:
    | 'shot'
    | 'ram'
    | 'spit'
    | 'fight'
    | 'hazard'
    | 'wreck'
    | Lingering['how']
    | 'bolted'
    | 'template'
    | 'charge'
    | 'cookOff'
    | 'collision'
    | 'fall'
    | 'backfire'
    | 'finished'
    | 'injuries'
    | 'treatment'
    | 'panic'
    | 'ruling'
    | 'unseen';
  by?: FighterId;
  /** For a hazard, its name. */
  weapon?: string;
}

/** The hits that a mark goes on dealing, by the cause that their events give. A book's events say so themselves. */
const LINGERING = new Map<string, Lingering>([
  ['On fire', { marks: ['burning'], how: 'fire' }],
  ['The web', { marks: ['webbed'], how: 'web' }],
  [CAUSES.ripperjack, { marks: ['enveloped'], how: 'smothered' }],
]);
const HAZARDS: readonly string[] = [CAUSES.fumes, CAUSES.masonry, CAUSES.flames, CAUSES.trap, CAUSES.bile];
const OWN_ROLLS: Record<string, Cause['how']> = { recovery: 'injuries', treatment: 'treatment', nerve: 'panic' };

export class Blame {
  private readonly causes = new Map<FighterId, Cause>();
  /** For any fighter who has no cause of its own. */
  private otherwise: Cause = { how: 'unseen' };
  /** The templates that are going off, by whose they are. */
  private readonly bursts = new Map<FighterId, Cause>();
  /** By fighter and mark. */
  private readonly marks = new Map<string, Cause>();

  of = (fighter: FighterId) => this.causes.get(fighter) ?? this.otherwise;

  /** `world` is as it was before the event. */
  follow(event: BattleEvent, world: World) {
    switch (event.type) {
      case 'activated':
      case 'roundEnded':
      case 'shotAt':
        return this.reset('unseen');
      case 'ruled':
        return this.reset('ruling');
      case 'moved':
        return event.gait === 'hurled' || this.reset('unseen');
      case 'shot': {
        const arm = armAt(world, event.fighter, event.slot);
        const how = isLunge(arm) ? 'ram' : naturalVerb(arm) ? 'spit' : 'shot';
        return this.causes.set(event.target, { how, by: event.fighter, weapon: arm.name });
      }
      case 'fought':
        this.reset('unseen');
        this.causes.set(event.fighter, { how: 'fight', by: event.target });
        return this.causes.set(event.target, { how: 'fight', by: event.fighter });
      case 'finishedOff':
        return this.causes.set(event.target, { how: 'finished', by: event.fighter });
      case 'burst':
        return this.burst(event, world);
      case 'caught':
        return this.causes.set(event.target, this.catching(event, world));
      case 'afflicted':
        return this.marks.set(`${event.fighter} ${event.mark}`, { by: event.by, ...this.of(event.fighter) });
      case 'fell':
        return this.causes.set(event.fighter, { how: 'fall', by: event.cost ? undefined : this.of(event.fighter).by });
      case 'weaponLost': {
        const weapon = armAt(world, event.fighter, event.slot).name;
        return event.how === 'exploded' && this.causes.set(event.fighter, { how: 'backfire', weapon });
      }
      case 'bodyChanged': {
        const { pet, seats } = natureOf(world, event.fighter);
        const bolts = (pet || seats) && event.body.state === 'fled' && this.of(event.fighter).how === 'unseen';
        return bolts && this.causes.set(event.fighter, { how: 'bolted' });
      }
      case 'rolled':
        return this.roll(event);
    }
  }

  private reset(how: Cause['how']) {
    this.causes.clear();
    this.bursts.clear();
    this.otherwise = { how };
  }

  private burst({ fighter, slot, how }: EventOf<'burst'>, world: World) {
    const weapon = armAt(world, fighter, slot).name;
    if (how !== 'accident')
      return this.bursts.set(fighter, { how: how === 'timed' ? 'charge' : 'template', by: fighter, weapon });
    // A grenade that cooks off is the work of whoever hit its carrier.
    const cause: Cause = { how: 'cookOff', by: this.of(fighter).by, weapon };
    this.bursts.set(fighter, cause);
    this.causes.set(fighter, cause);
  }

  private catching(
    { fighter, target, cause, lingering = LINGERING.get(cause) }: EventOf<'caught'>,
    world: World,
  ): Cause {
    if (fighter === target && HAZARDS.includes(cause)) return { how: 'hazard', weapon: cause };
    if (cause === CAUSES.unseenShot) return { how: 'unseen' };
    if (cause === CAUSES.collision) return { how: 'collision' };
    // A wreck that explodes is the work of whoever wrecked it.
    if (cause === CAUSES.explosion) return { how: 'wreck', by: this.of(world.carrier[target] ?? target).by };
    if (armsOf(world.fighter[fighter]).some(({ name, kind }) => kind === 'melee' && name === cause))
      return { how: 'fight', by: fighter, weapon: cause };
    if (fighter !== target || !lingering) return this.bursts.get(fighter) ?? { how: 'collision', by: fighter };
    return this.behind(target, lingering);
  }

  private behind(target: FighterId, { marks, how }: Lingering): Cause {
    return { ...marks.map((mark) => this.marks.get(`${target} ${mark}`)).find(Boolean), how };
  }

  private roll({ fighter, purpose, cause, lingering }: EventOf<'rolled'>) {
    if (purpose === 'trial') this.reset('unseen');
    if (lingering) this.causes.set(fighter, this.behind(fighter, lingering));
    if (purpose in OWN_ROLLS) this.causes.set(fighter, { how: OWN_ROLLS[purpose] });
    if (purpose !== 'wound') return;
    // Blows alternate between weapons, and each wound roll names its own.
    for (const [victim, known] of this.causes)
      if (known.how === 'fight' && known.by === fighter) this.causes.set(victim, { ...known, weapon: cause });
  }
}
