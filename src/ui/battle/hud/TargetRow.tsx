import { useComputed } from '@preact/signals';
import { targetBadges } from '../../../present/guide/modes/guideAttack';
import { targetsOf } from '../../../present/guide/prospects';
import { percent } from '../../../present/wording';
import { Portrait } from '../../common/Pictures';
import { styleOf, useBridge } from '../context';
import { CoverMark } from './bits';

export function TargetRow() {
  const { session, helm } = useBridge();
  const [prospects, intent] = [helm.prospects.value, helm.intent.value];
  // Most hovers change neither of these.
  const elsewhere = useComputed(() => {
    const { panel, overlay } = helm.guidance.value;
    return Boolean(overlay.path && (overlay.danger || panel?.kind === 'cell'));
  }).value;
  const aimedAt = useComputed(() => helm.guidance.value.badges.find(({ chosen }) => chosen)).value;
  const targets = prospects ? targetsOf(prospects, intent) : [];
  if (!prospects || !targets.length) return null;
  const badges = targetBadges(prospects, intent);
  return (
    <nav class={`targets ${elsewhere ? 'elsewhere' : ''}`} aria-label="Targets">
      <small>
        To hurt from here <kbd>Tab</kbd>
      </small>
      {targets.map(({ enemy, proposal }, place) => {
        const picked = enemy === intent.target;
        const { hurt = 0, cover } = aimedAt?.fighter === enemy ? aimedAt : badges[place];
        const onClick = () => {
          if (picked) return helm.confirm();
          helm.setHover({});
          helm.perform({ intent: { action: proposal.action, target: enemy } });
        };
        return (
          <button
            type="button"
            key={enemy}
            aria-label={`${prospects.table.world.fighter[enemy].name}, ${percent(hurt)}`}
            aria-pressed={picked}
            style={styleOf(session, enemy)}
            onClick={onClick}
            {...helm.pointAt(enemy)}
          >
            <Portrait of={session.appearances[enemy]} />
            <CoverMark cover={cover} />
            {percent(hurt)}
          </button>
        );
      })}
    </nav>
  );
}
