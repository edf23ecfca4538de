import { Page } from '../common/Page';
import { RulesReference } from './RulesReference';

export const RulesScreen = () => (
  <Page title="Rules" name="rules">
    <div class="panel">
      <RulesReference />
    </div>
  </Page>
);
