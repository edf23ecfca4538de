import './styles/desk.css';
import './styles/orders.css';
import './styles/rulings.css';
import board from 'icon:brick-wall';
import orders from 'icon:envelope';
import story from 'icon:quill-ink';
import dice from 'icon:rolling-dices';
import fighters from 'icon:two-shadows';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { whoDecides } from '../../../battle/battle';
import { Glyph } from '../../common/Icon';
import { useBridge, useDesk } from '../context';
import { locate } from '../viewActions';
import { BoardTab } from './BoardTab';
import type { Tab } from './Desk';
import { DiceTab } from './dice/DiceTab';
import { FightersTab } from './fighters/FightersTab';
import { OrdersTab } from './orders/OrdersTab';
import { StoryTab } from './StoryTab';

const TABS: Record<Tab, { icon: string; Page: ComponentType }> = {
  Orders: { icon: orders, Page: OrdersTab },
  Fighters: { icon: fighters, Page: FightersTab },
  Board: { icon: board, Page: BoardTab },
  Dice: { icon: dice, Page: DiceTab },
  Story: { icon: story, Page: StoryTab },
};
const NAMES = Object.keys(TABS) as Tab[];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function DeskPanel() {
  const [bridge, desk] = [useBridge(), useDesk()];
  const { tab } = desk;
  // The panel may have covered whoever is to act.
  useEffect(() => locate(bridge, whoDecides(bridge.session.world.peek(), null)), []);
  const { Page } = TABS[tab.value];
  function show(name: Tab) {
    playSound('click');
    desk.show(name);
  }
  function step(event: KeyboardEvent) {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    const place = (NAMES.indexOf(tab.value) + STEPS[event.key] + NAMES.length) % NAMES.length;
    show(NAMES[place]);
    ((event.currentTarget as HTMLElement).children[place] as HTMLElement).focus();
  }
  return (
    <section class="panel desk" aria-label="GM’s desk">
      <div role="tablist" aria-label="Desk" onKeyDown={step}>
        {NAMES.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab.value}
            tabIndex={name === tab.value ? 0 : -1}
            onClick={() => show(name)}
          >
            <Glyph body={TABS[name].icon} /> {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={tab.value}>
        <Page />
      </div>
    </section>
  );
}
