import { upkeepOf } from '../../../campaign/days/endWeek';
import { placeOf } from '../../../campaign/map/routes';
import { fighterOf, hasHands, worthOf } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { playerOf } from '../../../campaign/step';
import { STAT_NAMES } from '../../../content/words';
import { STAT_KEYS } from '../../../gang/advances';
import { printedStat } from '../../../gang/creation';
import { learntName, learntOf } from '../../../gang/levels';
import { hasStat } from '../../../present/handling';
import { inCampaign, qualityOf } from '../../../present/qualities';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { FullFigure } from '../../common/Pictures';
import { effectUnder } from '../../gangs/model/underBooks';
import { Handling } from '../../gangs/parts/Handling';
import { WithScores } from '../../gangs/parts/ScoreLine';
import { saveText } from '../../gangs/parts/StatLine';
import { Thrones } from '../../gangs/parts/Thrones';
import { campaignAddress, useCampaign } from '../context';
import { memberAppearance } from '../parts/memberAppearance';
import { ailmentText, doingOf, isUnderOrders, progressOf, statShifts } from './career';
import { FighterDeeds } from './FighterDeeds';
import { booksOf, kitShown } from './stock';

function Rank({ experience }: { experience: number }) {
  const { rank, next, share } = progressOf(experience);
  return (
    <div class="career" style={{ '--share': `${100 * share}%` }}>
      <p class="display">
        {rank.name} <b>{experience} XP</b>
      </p>
      <i />
      <p class="note">{next ? `${next.experience - experience} XP to the next advance` : 'There is no higher rank.'}</p>
    </div>
  );
}

function Stats({ member }: { member: Member }) {
  const { game } = useCampaign();
  const [kit, shiftOf] = [fighterOf(game, member), statShifts(game, member)];
  const { plating } = kitShown(game, member);
  return (
    <WithScores kit={kit}>
      <dl class="stat-line">
        {STAT_KEYS.map((key) => {
          const { unhurt, now, causes } = shiftOf(key);
          const about = {
            title: STAT_NAMES[key],
            text: causes.length ? [`Usually ${unhurt}`, ...causes].join('\n') : '',
          };
          return (
            <div key={key}>
              <dt>{key}</dt>
              <dd class={now === unhurt ? '' : now < unhurt ? 'bad' : 'good'} {...term(about)}>
                {hasStat(kit, key)
                  ? printedStat(game.rules.market, { ...kit, stats: { ...kit.stats, [key]: now } }, key)
                  : '–'}
                {now !== unhurt && <s>{unhurt}</s>}
              </dd>
            </div>
          );
        })}
        <div>
          <dt>{plating === undefined ? 'Sv' : 'Arm'}</dt>
          <dd>{plating ?? saveText(kit)}</dd>
        </div>
      </dl>
    </WithScores>
  );
}

function Explained({ title, notes }: { title: string; notes: { name: string; summary: string; tone?: string }[] }) {
  if (!notes.length) return null;
  return (
    <>
      <h3 class="ruled">{title}</h3>
      <ul class="glosses" aria-label={title}>
        {notes.map(({ name, summary, tone }, place) => (
          <li key={place} data-tone={tone}>
            <b class="display">{name}</b> {inCampaign(summary)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Dossier({ member }: { member: Member }) {
  const { seat, game, campaign } = useCampaign();
  const { sheet, scars, ailments, fate, owner } = member;
  const [kit, upkeep] = [fighterOf(game, member), upkeepOf(game, member)];
  const fielded = kitShown(game, member);
  const skills = learntOf(game.rules.market, sheet).map((each) => ({
    name: learntName(each),
    summary: effectUnder(each.skill, booksOf(game)),
  }));
  const hatred = sheet.hates.length ? [{ name: 'Hates', summary: sheet.hates.join(', ') }] : [];
  return (
    <section class="panel pane record" aria-label="Fighter">
      <div class="record-top">
        <div class="plinth" data-fate={fate}>
          <FullFigure of={memberAppearance(game, member)} height={560} />
        </div>
        <div class="record-papers">
          <h2>{sheet.name}</h2>
          <p class="display">
            {sheet.leader && (
              <b>
                <Icon name="leader" /> Leader{' '}
              </b>
            )}
            {!(sheet.leader && sheet.role === 'Leader') && sheet.role}
          </p>
          {hasHands(game, member) ? <Rank experience={sheet.experience ?? 0} /> : <Handling kit={kit} />}
          <dl class="particulars">
            {fate === 'free' && <dt>Where</dt>}
            {fate === 'free' && (
              <dd>
                <a href={campaignAddress(seat.id, 'map', member.place)}>{placeOf(game, member.place).name}</a>
              </dd>
            )}
            <dt>{fate === 'free' ? 'Today' : 'Fate'}</dt>
            <dd>{doingOf(game, member)}</dd>
            {campaign.mode === 'gm' && <dt>Player</dt>}
            {campaign.mode === 'gm' && <dd>{owner ? playerOf(game, owner).name : 'The gang’s'}</dd>}
            {fielded.plating !== undefined && <dt>Wound pool</dt>}
            {fielded.plating !== undefined && <dd>{fielded.stats.w}</dd>}
            <dt>Worth</dt>
            <dd>
              <Thrones amount={worthOf(game, member)} />
            </dd>
            <dt>Upkeep</dt>
            <dd>{upkeep ? `${upkeep} a week` : 'None'}</dd>
          </dl>
        </div>
      </div>
      <Stats member={member} />
      {isUnderOrders(game, member) && <FighterDeeds member={member} />}
      {fate === 'captive' && (
        <a class="button primary" href={campaignAddress(seat.id, 'gang', 'captives')}>
          Ransom or rescue
        </a>
      )}
      <Explained
        title="Injuries and ailments"
        notes={[
          ...scars.map((id) => ({ ...qualityOf(id), tone: 'bad' })),
          ...ailments.map((each) => ({
            name: each.name,
            summary: ailmentText(each),
            tone: each.boon ? 'good' : 'bad',
          })),
        ]}
      />
      <Explained title={hasHands(game, member) ? 'Skills' : 'Rules'} notes={[...skills, ...hatred]} />
      <Explained title="Story" notes={Object.entries(sheet.bio).map(([name, summary]) => ({ name, summary }))} />
    </section>
  );
}
