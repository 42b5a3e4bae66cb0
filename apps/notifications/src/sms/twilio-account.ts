import type { TwilioConfig } from './twilio.config.js';

/** `active`, `suspended` or `closed`. */
export async function twilioAccountStatus(config: TwilioConfig): Promise<string> {
  const { TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token, TWILIO_BASE_URL: base } = config;
  const response = await fetch(`${base.replace(/\/$/, '')}/2010-04-01/Accounts/${account}.json`, {
    headers: { authorization: `Basic ${btoa(`${account}:${token}`)}` },
  });
  if (!response.ok) throw new Error(`Twilio answered ${response.status}`);
  return ((await response.json()) as { status: string }).status;
}
