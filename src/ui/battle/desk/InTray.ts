// The posts and standing orders of a battle, saved with it as they are typed.
import { computed, signal } from '@preact/signals';
import type { FighterId } from '../../../battle/world';
import type { Chair } from '../../../match/host';
import { USUAL_STANDING } from '../../../orders/following/standing';
import { readPosts } from '../../../orders/reading/readPosts';
import { MAX_ORDERS, type Postbag, type StandingOrder } from '../../../replay/record';
import type { Session } from '../Session';

const EMPTY: Postbag = { posts: [], standing: [] };

/** A list with no gaps, since it is saved as JSON. */
const filled = <Item>(length: number, itemAt: (place: number) => Item) => Array.from({ length }, (_, at) => itemAt(at));

export class InTray {
  readonly postbag;
  readonly round = computed(() => this.session.world.value.round);
  readonly text = computed(() => this.postbag.value?.posts[this.round.value] ?? '');
  private readonly roll = computed(() => this.session.world.value.fighter);
  private readonly terrain = computed(() => this.session.world.value.terrain);

  private readonly carrier = computed(() => this.session.world.value.carrier);

  /** Posts are read again when names, seats or cells change, and not after every event. */
  readonly reading = computed(() => {
    const world = {
      ...this.session.world.peek(),
      fighter: this.roll.value,
      terrain: this.terrain.value,
      carrier: this.carrier.value,
    };
    return readPosts(world, this.text.value, this.postbag.peek()?.posts.slice(1, this.round.value));
  });

  constructor(
    private readonly session: Session,
    private readonly chair: Chair,
    postbag: Postbag | undefined,
  ) {
    this.postbag = signal(postbag);
  }

  /** Says whether it was kept. */
  write(text: string) {
    if (text.length > MAX_ORDERS) {
      this.session.refuse(`A round’s posts have at most ${MAX_ORDERS.toLocaleString('en')} characters.`);
      return false;
    }
    const [{ posts }, round] = [this.postbag.value ?? EMPTY, this.round.value];
    this.keep({ posts: filled(Math.max(posts.length, round + 1), (at) => (at === round ? text : (posts[at] ?? ''))) });
    return true;
  }

  setStanding(fighters: readonly FighterId[], order: StandingOrder) {
    const { standing } = this.postbag.value ?? EMPTY;
    const orderOf = (id: FighterId) => (fighters.includes(id) ? order : (standing[id] ?? USUAL_STANDING));
    this.keep({ standing: filled(this.roll.value.length, orderOf) });
  }

  private keep(change: Partial<Postbag>) {
    const postbag = { ...(this.postbag.value ?? EMPTY), ...change };
    this.postbag.value = postbag;
    this.chair.annotate({ postbag }).catch((error) => {
      this.session.failure.value = error;
    });
  }
}
