import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { CAMEROON } from '../locale/country.js';
import { withoutInvisible } from './invisible.js';

/**
 * Returns the number in E.164. One typed without a prefix belongs to `country`.
 * Only its length is checked, because carriers add prefixes faster than any list follows.
 */
export function normalizePhone(typed: string, country?: string | null): string | undefined {
  const defaultCountry = country && isSupportedCountry(country) ? country : CAMEROON;
  const withPlus = withoutInvisible(typed).replace(/\s+/g, ' ').trim().replace(/^00/, '+');
  const phone = parsePhoneNumberFromString(withPlus.replace(/^\(\+/, '+('), {
    defaultCountry,
    extract: false,
  });
  return phone?.isPossible() ? phone.number : undefined;
}

/** Mobile money works on Cameroonian lines alone. */
export function normalizeCameroonPhone(typed: string): string | undefined {
  const phone = normalizePhone(typed, CAMEROON);
  return phone && /^\+237\d{9}$/.test(phone) ? phone : undefined;
}

/** An E.164 number in groups, for reading. */
export const formatPhone = (phone: string): string =>
  parsePhoneNumberFromString(phone)?.formatInternational() ?? phone;

/** An E.164 number as a mobile-money menu asks for it: without its country's prefix. */
export const nationalDigits = (phone: string): string =>
  parsePhoneNumberFromString(phone)?.nationalNumber ?? phone;

/** Opens WhatsApp on a draft to an E.164 number. */
export const whatsAppLink = (phone: string, text: string): string =>
  `https://wa.me/${phone.replace(/\D/g, '')}?text=${encodeURIComponent(text)}`;
