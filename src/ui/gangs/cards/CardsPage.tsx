import './cards.css';
import paper from 'icon:papers';
import type { ComponentChildren } from 'preact';
import type { GangFile } from '../../../content/gang';
import { counted } from '../../../content/words';
import { BookBadges } from '../../common/books/BookBadge';
import { Glyph } from '../../common/Icon';
import { Page } from '../../common/Page';
import { teamStyle } from '../../common/SideMark';
import { totalOf } from '../model/appraisal';
import { liveryOf } from '../model/recruits';
import { Standing } from '../parts/Standing';
import { Thrones } from '../parts/Thrones';
import { FighterSheet } from './FighterSheet';

interface CardsPageProps {
  gang: GangFile;
  back: { href: string; name: string };
  /** The main thing to do here, if that is not printing. */
  children?: ComponentChildren;
}

export const CardsPage = ({ gang, back, children }: CardsPageProps) => (
  <Page title={gang.name} name="gangs cards" back={back}>
    <div class="cards-bar">
      <p class="gang-facts">
        <span class="display">{counted(gang.fighters.length, 'fighter')}</span>
        <Thrones amount={totalOf(gang)} />
        <Standing gang={gang} />
        <BookBadges ids={gang.books} />
        <span class="note">{gang.blurb}</span>
      </p>
      <button type="button" class={`button ${children ? '' : 'primary'}`} onClick={() => print()}>
        <Glyph body={paper} /> Print cards
      </button>
      {children}
    </div>
    <div class="fighter-sheets" style={teamStyle(liveryOf(gang))}>
      {gang.fighters.map((file, place) => (
        <FighterSheet key={place} file={file} gang={gang} />
      ))}
    </div>
  </Page>
);
