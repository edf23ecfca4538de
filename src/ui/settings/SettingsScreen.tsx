import { Page } from '../common/Page';
import { SettingsFields } from './SettingsFields';

export const SettingsScreen = () => (
  <Page title="Settings" name="settings">
    <SettingsFields />
    <p class="note">Changes take effect at once, and are kept in this browser. In a battle, they are in the menu.</p>
  </Page>
);
