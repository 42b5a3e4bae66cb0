import { formatPhone } from '@sanaga/domain';
import type { ShippingAddress } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';

/** The address as it goes on the parcel. */
export function useAddressLines(address: ShippingAddress): string {
  const formats = useFormats();
  const { name, line1, line2, postalCode, city, country, phone } = address;
  const town = [postalCode, city].filter(Boolean).join(' ');
  return [name, line1, line2, town, formats.country(country), formatPhone(phone)]
    .filter(Boolean)
    .join('\n');
}
