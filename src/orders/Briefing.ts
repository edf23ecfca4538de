// A round's orders: what each fighter has been told, what that would come to, and the next command that follows.
import { whoDecides } from '../battle/battle';
import type { Command } from '../battle/commands/command';
import { refusalOf } from '../battle/commands/handlers';
import { membersOf } from '../battle/queries/fighters';
import type { OverwatchQuestion } from '../battle/questions';
import { HUMAN } from '../battle/setup';
import { knownTo } from '../battle/stealth/view';
import type { FighterId, Table, World } from '../battle/world';
import { cellName } from '../board/cellNames';
import type { StandingOrder } from '../replay/record';
import { onTurnOf } from './following/act';
import { type Plan, planOf, slackened } from './following/plan';
import { STANDING, standingWish, USUAL_STANDING } from './following/standing';
import type { Wish } from './order';
import type { PostedOrder } from './reading/readPosts';

/** The GM's way round an order that cannot be followed. */
export type Remedy = 'partly' | 'standing' | 'ai' | 'pass';

export type Decision = { command: Command } | { ai: string } | { fighter: FighterId; refusal: string };

const STAND_IN = 'normal';

export class Briefing {
  constructor(
    readonly posted: ReadonlyMap<FighterId, PostedOrder>,
    private readonly standing: readonly StandingOrder[],
    private readonly remedies: ReadonlyMap<FighterId, Remedy> = new Map(),
  ) {}

  /** The computer's fighters have no standing order but its choice. */
  standingOf = (world: World, id: FighterId) =>
    world.controller[id] === HUMAN ? (this.standing[id] ?? USUAL_STANDING) : 'ai';

  /** What a fighter's order would come to if its turn were now. */
  forecast(truth: Table, id: FighterId, remedy = this.remedies.get(id)): Plan | 'ai' {
    // The GM sees the unspotted, but whoever follows the order does not.
    const table = knownTo(truth, id);
    const { steps, fault } = this.wishOf(table, id, remedy);
    if (fault) return { refusal: fault };
    if (table.world.deploying !== null) return this.deployment(table, id, steps);
    const [chosen, fallback] = [
      steps.filter(({ deeds }) => deeds[0].verb !== 'ai'),
      steps.some(({ deeds }) => deeds.some(({ verb }) => verb === 'ai')),
    ];
    const sure = chosen.map((step) => ({ ...step, deeds: step.deeds.filter(({ verb }) => verb !== 'ai') }));
    const plan = sure.length ? planOf(onTurnOf(table, id), sure) : undefined;
    const leftOver = !plan || ('refusal' in plan ? fallback : !plan.acts.length && chosen.length < steps.length);
    return leftOver ? 'ai' : plan;
  }

  next(table: Table, question: OverwatchQuestion | null): Decision {
    const { world } = table;
    const fighter = whoDecides(world, question) as FighterId;
    const ai = world.controller[fighter] === HUMAN ? STAND_IN : world.controller[fighter];
    if (question)
      return this.posted.get(fighter)?.holdsFire ? { command: { type: 'answer', fighter, choice: null } } : { ai };
    if (world.deploying !== null) return this.nextPlacing(table, world.deploying);
    const plan = this.forecast(table, fighter);
    if (plan === 'ai') return { ai };
    return 'refusal' in plan ? { fighter, ...plan } : { command: plan.acts[0]?.order ?? { type: 'end', fighter } };
  }

  private wishOf(table: Table, id: FighterId, remedy: Remedy | undefined): Wish & { fault?: string } {
    const posted = this.posted.get(id);
    if (remedy === 'ai') return STANDING.ai;
    if (remedy === 'pass') return { steps: [{ deeds: [{ verb: 'pass' }] }], holdsFire: false };
    if (!posted || remedy === 'standing') return standingWish(table, id, this.standingOf(table.world, id));
    return remedy === 'partly' ? { ...posted, steps: slackened(posted.steps) } : posted;
  }

  private deployment(table: Table, fighter: FighterId, steps: Wish['steps']): Plan {
    const { world } = table;
    const to = steps[0]?.deeds[0].cell;
    if (to === undefined || to === world.position[fighter]) return { acts: [] };
    const rival = membersOf(world, world.side[fighter]).find(
      (id) => id < fighter && this.posted.get(id)?.steps[0]?.deeds[0].cell === to,
    );
    const order = { type: 'deploy', fighter, to } as const;
    const placing = { ...table, world: { ...world, deploying: world.side[fighter] } };
    const refusal =
      rival === undefined ? refusalOf(placing, order) : `${world.fighter[rival].name} has been given that cell.`;
    if (refusal) return steps[0].optional ? { acts: [] } : { refusal };
    return { acts: [{ order, text: `Deploy at ${cellName(world.terrain, to)}` }] };
  }

  private nextPlacing(table: Table, side: number): Decision {
    const members = membersOf(table.world, side);
    for (const fighter of members) {
      const plan = this.forecast(table, fighter) as Plan;
      if ('refusal' in plan) return { fighter, ...plan };
      if (plan.acts.length) return { command: plan.acts[0].order };
    }
    return { command: { type: 'ready', fighter: members[0] } };
  }
}
