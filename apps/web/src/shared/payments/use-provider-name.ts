import type { MobileProvider } from '../../api/api.generated';
import { useSharedTexts } from '../texts';

/** Money that has no mobile-money provider came by card. */
export function useProviderName() {
  const t = useSharedTexts();
  return ({ mobileProvider }: { mobileProvider: MobileProvider | null }) =>
    mobileProvider ? t(`mobileProvider.${mobileProvider}`) : t('card');
}
