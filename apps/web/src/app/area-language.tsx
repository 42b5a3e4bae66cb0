import { contentLanguageOf } from '@sanaga/domain';
import { Outlet } from 'react-router-dom';
import { SpokenLanguage, useChosenLanguage } from '../shared/i18n/language';
import { antLocaleOf } from '../shared/i18n/load-texts';
import { InBusinessTime } from '../shared/i18n/use-formats';
import { Appearance } from './appearance';
import { useRouteAccess } from './guard/use-route-access';

/**
 * The admin area, frame and dialogs included, keeps Douala's time, and is in English for whoever
 * does not read French.
 */
export function AreaLanguage() {
  const chosen = useChosenLanguage();
  const { requireAdmin = false } = useRouteAccess();
  const forAdmins = contentLanguageOf(chosen);
  // Until its texts arrive, or if they never do, the wait and the error are in the reader's language.
  const isAdminArea = requireAdmin && antLocaleOf(forAdmins);
  return (
    <SpokenLanguage value={isAdminArea ? forAdmins : chosen}>
      <InBusinessTime value={requireAdmin}>
        <Appearance>
          <Outlet />
        </Appearance>
      </InBusinessTime>
    </SpokenLanguage>
  );
}
