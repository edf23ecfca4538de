import './prologue.css';
import type { Charter } from '../../../campaign/founding';
import { usualCharter } from '../../../ruleset/campaignRules';
import { teamStyle } from '../../common/SideMark';
import { Likeness } from '../../gangs/parts/Likeness';
import { PlacePicture } from '../pictures/Pictures';

const MOST_SHOWN = 9;
const STRANGERS = usualCharter(1).shares[0].fighters;

/** The story so far, and the survivors before their new home. Until there are any, they are shapes in the dark. */
export function Prologue({ charter: { home, livery, shares } }: { charter: Charter }) {
  const own = shares
    .flatMap(({ fighters }) => fighters)
    .toSorted((a, b) => Number(b.sheet.leader) - Number(a.sheet.leader))
    .slice(0, MOST_SHOWN);
  const shown = own.length ? own : STRANGERS;
  return (
    <section class="prologue" aria-label="The story so far" style={teamStyle(livery)}>
      <PlacePicture place={home} />
      <div>
        <h2>The last of the Crimson Vipers</h2>
        <p>
          Stavos Grimm stormed your hab stack, and threw Double-tap Trix, who led you, from its roof. His Bloody Fang
          hold your old streets now, and he believes that no Viper lived.
        </p>
        <p>
          He is wrong by a handful. You have what you carried out, and one drinking hole.{' '}
          <b>Rebuild before he hears of you, and then bring him down.</b>
        </p>
      </div>
      <ul aria-hidden="true" data-unknown={own.length ? undefined : true}>
        {shown.map(({ sheet, scars }, place) => (
          <li key={place} style={{ order: place % 2 ? place : -place, zIndex: MOST_SHOWN - place }}>
            <Likeness of={sheet} livery={livery} scars={scars} height={360} />
            <b class="display clipped">{own.length ? sheet.name : '?'}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
