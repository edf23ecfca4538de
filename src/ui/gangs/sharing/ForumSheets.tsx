import { useMemo, useState } from 'preact/hooks';
import type { FighterFile, GangFile } from '../../../content/gang';
import { SHEET_FORMATS, type SheetFormat, writeSheets } from '../../../gang/sheets/writeSheet';
import { FORMAT_NAMES } from '../../../present/wording';
import { marketOf } from '../../../ruleset/books/market';
import { Choices } from '../../common/controls/Choices';
import { CopyField } from '../../common/controls/CopyField';

interface ForumSheetsProps {
  gang: GangFile;
  fighters: readonly FighterFile[];
  rows?: number;
}

export function ForumSheets({ gang, fighters, rows = 5 }: ForumSheetsProps) {
  const [format, setFormat] = useState<SheetFormat>('text');
  const text = useMemo(() => {
    const signed = fighters.map((fighter) => ({ ...fighter, bio: { 'Gang Name': gang.name, ...fighter.bio } }));
    return writeSheets(marketOf(gang.books), signed, format);
  }, [gang, format]);
  return (
    <>
      <div class="chips">
        <Choices
          label="Markup"
          options={SHEET_FORMATS.map((value) => ({ value, name: FORMAT_NAMES[value] }))}
          value={format}
          onChange={setFormat}
        />
      </div>
      <CopyField
        label="Forum sheet"
        verb={`Copy as forum ${fighters.length > 1 ? 'sheets' : 'sheet'}`}
        rows={rows}
        text={text}
      />
    </>
  );
}
