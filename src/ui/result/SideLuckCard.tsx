import type { SideSetup } from '../../battle/setup';
import { counted } from '../../content/words';
import type { SideLuck, Tally } from '../../present/debrief/luck';
import { KINDS } from '../../present/debrief/luck/casts';
import { isPips } from '../../present/debrief/luck/fortune';
import type { Stroke } from '../../present/debrief/luck/strokes';
import { oneIn } from '../../present/debrief/luck/verdict';
import { percent } from '../../present/wording';
import { Face } from '../battle/hud/log/Die';
import { term } from '../common/hint';
import { SideMark, teamStyle } from '../common/SideMark';
import { MomentLink, type Seek } from './MomentLink';

/** A bar is full at this many standard deviations. */
const FULL_BAR = 3;
const BAR = { text: 'How far the dice strayed. Inside the pale band is ordinary: about 19 results in 20 fall there.' };

function TallyRow({ kind, count, rolled, expected, deviations }: Tally) {
  const { name, unit } = KINDS[kind];
  const length = Math.min(1, Math.abs(deviations) / FULL_BAR);
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <b>{rolled}</b> {isPips({ kind }) ? `on ${counted(count, 'die', 'dice')}` : `of ${count} ${unit}`}
      </td>
      <td class="expected">{expected.toFixed(1)}</td>
      <td>
        <i class={deviations < 0 ? 'swing under' : 'swing'} style={{ '--length': length }} />
        <span class="unseen">{Math.abs(deviations) < 2 ? 'ordinary' : deviations > 0 ? 'lucky' : 'unlucky'}</span>
      </td>
    </tr>
  );
}

function StrokeCard({ stroke, low, onSeek }: { stroke: Stroke; low: boolean; onSeek: Seek | undefined }) {
  const { title, round, moment, chance, throws } = stroke;
  return (
    <div class="stroke">
      <small>
        <i class={low ? 'peak low' : 'peak'} /> {low ? 'Unluckiest' : 'Luckiest'} · <b>{oneIn(chance)}</b>
      </small>
      <MomentLink moment={moment} onSeek={onSeek}>
        {round ? `Round ${round}` : 'At the start'}: {title}
      </MomentLink>
      <p>
        {throws.map(([name, dice]) => (
          <span key={name} class="throw">
            {name}
            {dice.map(({ face, failed }, place) => (
              <span key={place} class={failed ? 'failed' : ''} role="img" aria-label={String(face)}>
                <Face value={face} />
              </span>
            ))}
          </span>
        ))}
      </p>
    </div>
  );
}

interface SideLuckProps {
  luck: SideLuck;
  side: SideSetup;
  seat: number;
  onSeek: Seek | undefined;
}

export function SideLuckCard({ luck, side, seat, onSeek }: SideLuckProps) {
  const { rolls, rank, tallies, luckiest, unluckiest } = luck;
  return (
    <article class="side-luck" style={teamStyle(side.livery)}>
      <h3>
        <SideMark seat={seat} /> {side.name}
      </h3>
      {rolls ? (
        <>
          <p>
            <b>{rank < 0.5 ? `Unluckier than ${percent(1 - rank)}` : `Luckier than ${percent(rank)}`}</b> of gangs that
            make the same {counted(rolls, 'roll')}.
          </p>
          <i class="rank" style={{ '--rank': rank }} />
          <table aria-label={`${side.name}: rolled against expected`}>
            <thead>
              <tr>
                {['Roll', 'Rolled', 'Expected', 'Luck'].map((name) => (
                  <th key={name} scope="col" class={name === 'Expected' ? 'expected' : undefined}>
                    <small {...term(name === 'Luck' ? BAR : undefined)}>{name}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {tallies.map((tally) => (
                <TallyRow key={tally.kind} {...tally} />
              ))}
            </tbody>
          </table>
          <div class="strokes">
            {luckiest && <StrokeCard stroke={luckiest} low={false} onSeek={onSeek} />}
            {unluckiest && <StrokeCard stroke={unluckiest} low onSeek={onSeek} />}
          </div>
        </>
      ) : (
        <p>The game has rolled no dice for them.</p>
      )}
    </article>
  );
}
