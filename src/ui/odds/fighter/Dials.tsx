import '../../gangs/builder/stage.css';
import { type FighterFile, fighterFileSchema } from '../../../content/gang';
import { STAT_NAMES } from '../../../content/words';
import { STAT_KEYS } from '../../../gang/advances';
import { explain } from '../../../present/glossary';
import { STAT_USES } from '../../../present/glossary/terms';
import { Dial } from '../../gangs/builder/StatDials';
import { fighterOf } from '../../gangs/model/appraisal';
import { holdingsOf, withoutArmour } from '../../gangs/model/holdings';
import { saveText } from '../../gangs/parts/StatLine';

const [WORST_SAVE, NO_SAVE] = [6, 7];

/** Each goes as far as a sheet allows. A figure is shown as the kit leaves it. */
export function Dials({ fighter, apply }: { fighter: FighterFile; apply(fighter: FighterFile): void }) {
  const kit = fighterOf(fighter);
  const save = holdingsOf(fighter).armour?.save ?? NO_SAVE;
  const to = (change: Partial<FighterFile>) => {
    const changed = { ...fighter, ...change };
    return fighterFileSchema.safeParse(changed).success ? () => apply(changed) : undefined;
  };
  return (
    <ul class="dials" aria-label="Stats">
      {STAT_KEYS.map((key) => {
        const stepped = (by: number) => to({ stats: { ...fighter.stats, [key]: fighter.stats[key] + by } });
        return (
          <Dial
            key={key}
            short={key}
            about={{ title: STAT_NAMES[key], text: STAT_USES[key] }}
            value={kit.stats[key]}
            tone={kit.stats[key] > fighter.stats[key] ? 'raised' : ''}
            raise={stepped(1)}
            lower={stepped(-1)}
          />
        );
      })}
      <Dial
        short="Sv"
        about={{ title: 'Save', text: explain('Save')?.text ?? '' }}
        value={saveText(kit)}
        raise={to({ save: save - 1 })}
        lower={save === WORST_SAVE ? () => apply(withoutArmour(fighter)) : to({ save: save + 1 })}
      />
    </ul>
  );
}
