import { nowInSeconds, type Form, type Session } from './stripe-account.js';

const MIN_SESSION_SECONDS = 30 * 60;
export const MAX_SESSION_SECONDS = 24 * 60 * 60;
/** About half a dollar. */
const MIN_FRANCS = 300;

const invalid = (message: string, code?: string) => ({
  error: { type: 'invalid_request_error', code, message },
});

/** Why a new Stripe account, which has Managed Payments on, would refuse this session. */
export function sessionRefusal(form: Form, session: Session): object | undefined {
  if (Object.keys(form).some((name) => name.startsWith('payment_method_types'))) {
    return invalid('Received unknown parameter: payment_method_types', 'parameter_unknown');
  }
  const hasTaxCode = 'line_items[0][price_data][product_data][tax_code]' in form;
  if (form['managed_payments[enabled]'] !== 'false' && !hasTaxCode) {
    return invalid('The product tax code is missing, and Managed Payments requires one');
  }
  if (!Number.isInteger(session.amount_total)) {
    return invalid('Invalid integer: unit_amount', 'parameter_invalid_integer');
  }
  if (session.amount_total < MIN_FRANCS) {
    return invalid('The total must convert to at least 50 cents', 'amount_too_small');
  }
  const seconds = session.expires_at - nowInSeconds();
  const lastsWell = seconds >= MIN_SESSION_SECONDS && seconds <= MAX_SESSION_SECONDS;
  return lastsWell ? undefined : invalid('expires_at must be 30 minutes to 24 hours away');
}
