import five from 'icon:dice-six-faces-five';
import four from 'icon:dice-six-faces-four';
import one from 'icon:dice-six-faces-one';
import six from 'icon:dice-six-faces-six';
import three from 'icon:dice-six-faces-three';
import two from 'icon:dice-six-faces-two';
import idea from 'icon:light-bulb';
import type { SideSetup } from '../../battle/setup';
import { listed } from '../../content/words';
import type { Debrief } from '../../present/debrief';
import type { Fact } from '../../present/debrief/facts';
import { Glyph, Icon, type IconName } from '../common/Icon';
import { SideMark, teamStyle } from '../common/SideMark';

const FACES = [one, two, three, four, five, six];

export const LastRoll = ({ faces, text }: NonNullable<Debrief['lastRoll']>) => (
  <p class="last-roll">
    <span>
      {faces.map((face, place) => (
        <Glyph key={place} body={FACES[face - 1]} />
      ))}
    </span>
    {text}
  </p>
);

const ICONS: Record<Fact['id'], IconName> = {
  goal: 'goal',
  takeDowns: 'down',
  luck: 'dice',
  cover: 'shoot',
  charges: 'melee',
  watches: 'watch',
};

export function FactCard({ fact: { id, title, figures, note }, sides }: { fact: Fact; sides: readonly SideSetup[] }) {
  const scale = Math.max(1, ...figures.flatMap(({ value, whole }) => [value, whole]));
  return (
    <article class={`fact fact-${id}`}>
      <h3>
        <Icon name={ICONS[id]} /> {title}
      </h3>
      {figures.map(({ team, value, whole, beside }) => {
        const seat = sides.findIndex((side) => side.team === team);
        const names = sides.filter((side) => side.team === team).map(({ name }) => name);
        const style = { ...teamStyle(sides[seat].livery), '--value': value / scale, '--whole': whole / scale };
        return (
          <p key={team} class="figure" style={style}>
            <span class="team clipped">
              <SideMark seat={seat} /> {listed(names)}
            </span>
            <span>
              <b class="display">{value}</b> {beside}
            </span>
            <i class="gauge" />
          </p>
        );
      })}
      <p class="verdict">{note}</p>
    </article>
  );
}

export const AdviceBar = ({ title, because, text }: Debrief['advice']) => (
  <div class="lesson-learnt">
    <h3>
      <Glyph body={idea} /> {title}
    </h3>
    <p>
      {because} <b>{text}</b>
    </p>
  </div>
);
