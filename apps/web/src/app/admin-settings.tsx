import { SettingsTab } from '../features/admin-settings/settings-tab';
import { OrderPreview } from '../features/ordering/form/order-preview';

export default function AdminSettings() {
  return <SettingsTab OrderPreview={OrderPreview} />;
}
