import { loadTwilioConfig } from './twilio.config.js';

const ACCOUNT = { TWILIO_ACCOUNT_SID: 'AC1', TWILIO_AUTH_TOKEN: 'token', TWILIO_FROM: 'Sanaga' };
const SANDBOX = { ...ACCOUNT, TWILIO_BASE_URL: 'http://127.0.0.1:4010' };

test('SMS is off without its settings', () => {
  expect(loadTwilioConfig({})).toBeNull();
});

test('half of the settings is a mistake that names the rest', () => {
  expect(() => loadTwilioConfig({ TWILIO_ACCOUNT_SID: 'AC1' })).toThrow('TWILIO_FROM is not set');
});

test('production mode uses Twilio itself, and refuses a sandbox', () => {
  expect(loadTwilioConfig(ACCOUNT)?.TWILIO_BASE_URL).toBe('https://api.twilio.com');
  expect(() => loadTwilioConfig(SANDBOX)).toThrow('production mode refuses a sandbox');
  expect(loadTwilioConfig({ ...SANDBOX, SANAGA_MODE: 'local' })).toMatchObject(SANDBOX);
});
