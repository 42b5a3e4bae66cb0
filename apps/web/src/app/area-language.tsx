import { contentLanguageOf } from '@sanaga/domain';
import { Outlet } from 'react-router-dom';
import { SpokenLanguage, useChosenLanguage } from '../shared/i18n/language';
import { antLocaleOf } from '../shared/i18n/load-texts';
import { Appearance } from './appearance';
import { useRouteAccess } from './guard/use-route-access';

/** The admin area, frame and dialogs included, is in English for whoever does not read French. */
export function AreaLanguage() {
  const chosen = useChosenLanguage();
  const forAdmins = contentLanguageOf(chosen);
  // Until its texts arrive, or if they never do, the wait and the error are in the reader's language.
  const isAdminArea = useRouteAccess().requireAdmin && antLocaleOf(forAdmins);
  return (
    <SpokenLanguage value={isAdminArea ? forAdmins : chosen}>
      <Appearance>
        <Outlet />
      </Appearance>
    </SpokenLanguage>
  );
}
