import './builder.css';
import { Bench } from '../bench/Bench';
import { KitList } from './KitList';
import { Ranks } from './Ranks';
import { Stage } from './Stage';

export const Workroom = () => (
  <div class="workshop">
    <Ranks />
    <section class="panel dossier" aria-label="Fighter">
      <Stage />
      <KitList />
    </section>
    <Bench />
  </div>
);
