import { useGetSecuritySettingsQuery } from '../../../api/api.generated';
import { QueryView } from '../../../shared/queries/query-view';
import styles from '../profile.module.css';
import { DevicesSection } from './devices-section';
import { FactorsSection } from './factors-section';
import { PasswordSection } from './password-section';
import { SignInSection } from './sign-in-section';

export function SecurityTab() {
  return (
    <QueryView query={useGetSecuritySettingsQuery()}>
      {(settings) => (
        <div className={styles.stack}>
          <FactorsSection />
          <PasswordSection hasPassword={settings.hasPassword} />
          <SignInSection settings={settings} />
          <DevicesSection />
        </div>
      )}
    </QueryView>
  );
}
