import type { LoggedLine } from '../../../../present/log/battleLog';
import type { Phrase } from '../../../../present/log/logLine';
import { spokenLine } from '../../../../present/spoken';
import { hint } from '../../../common/hint';
import { Icon, type IconName } from '../../../common/Icon';
import { teamStyle } from '../../../common/SideMark';
import { useGallery } from '../../context';
import { Name } from '../bits';

/** Something to do with any line. With no icon, the whole line is its button. */
export interface LineAction {
  name: string;
  icon?: IconName;
  run(line: LoggedLine): void;
}

/** A note on a replay is shown as a line too. */
export type ShownLine = LoggedLine & { note?: true };

function Words({ phrase }: { phrase: Phrase }) {
  const { sides } = useGallery().session.setup;
  if (typeof phrase === 'string') return phrase;
  if ('fighter' in phrase) return <Name of={phrase.fighter} />;
  return (
    <em class="name" style={teamStyle(sides[phrase.side].livery)}>
      {sides[phrase.side].name}
    </em>
  );
}

export function LineText({ line }: { line: ShownLine }) {
  const { kind, words, dice = [], lucky, outcome, override, secret, note } = line;
  return (
    <>
      <span>
        {override && <mark class="display ruled">{kind === 'roll' ? 'Typed' : 'GM'}</mark>}
        {note && <mark class="display">Note</mark>}
        {secret && (
          <mark class="display hushed">
            <Icon name="secret" /> {secret}
          </mark>
        )}
        {words.map((phrase, index) => (
          <Words key={index} phrase={phrase} />
        ))}
      </span>
      {dice.map(({ face, sides }, index) => (
        <b key={index} class={`die ${lucky ? 'lucky' : ''} d${sides}`}>
          {face}
        </b>
      ))}
      {outcome && <u class={`display ${outcome.tone}`}>{outcome.text}</u>}
    </>
  );
}

interface LogRowProps {
  line: ShownLine;
  /** Where it stands from a replay's moment. */
  tense?: 'present' | 'future';
  action?: LineAction;
}

export function LogRow({ line, tense, action }: LogRowProps) {
  const { session } = useGallery();
  const { kind, detail, override, secret, note } = line;
  const classes = [kind, tense, override && 'override', secret && 'secret', note && 'noted'];
  return (
    <li class={classes.filter(Boolean).join(' ')} aria-current={tense === 'present' || undefined} {...hint(detail)}>
      <LineText line={line} />
      {action && (
        <button
          type="button"
          class={action.icon ? 'beside' : 'over'}
          tabIndex={-1}
          aria-label={`${action.name}: ${spokenLine(session.roll, line)}`}
          {...(action.icon && hint(action.name))}
          onClick={() => action.run(line)}
        >
          {action.icon && <Icon name={action.icon} />}
        </button>
      )}
      {detail && <p>{detail}</p>}
    </li>
  );
}
