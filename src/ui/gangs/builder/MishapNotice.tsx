import { Icon } from '../../common/Icon';
import { builderAddress } from '../addresses';
import { useGang } from './context';

export function MishapNotice() {
  const mishap = useGang().editor.mishap.value;
  if (!mishap) return null;
  return (
    <p class="mishap" role="alert">
      <Icon name="warning" />
      {mishap.kind === 'overtaken' ? (
        <span>
          <b>Another tab changed this gang at the same time.</b> You are looking at its version. Yours is kept as{' '}
          <a href={builderAddress(mishap.copy.id)}>{mishap.copy.name}</a>.
        </span>
      ) : (
        <span>
          <b>This gang was deleted in another tab.</b> Any change here brings it back.
        </span>
      )}
    </p>
  );
}
