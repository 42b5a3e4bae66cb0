import { addressLines, formatPhone } from '@sanaga/domain';
import type { ShippingAddress } from '../../api/api.generated';
import { useLanguage } from '../i18n/language';

/** The address as it goes on a parcel to its country, then the phone. Empty if there is none. */
export function useAddressLines(address: ShippingAddress | null | undefined): string {
  const language = useLanguage();
  if (!address) return '';
  return [...addressLines(address, language), formatPhone(address.phone)].join('\n');
}
