// What `sanaga doctor` asks of Google. Nobody is signed in.
import 'reflect-metadata';
import { loadConfig, printCheckups } from '@sanaga/service-kit';
import { GoogleProvider } from './google/google-provider.js';
import { GoogleConfig } from './identity.config.js';

async function checkGoogle(): Promise<string | null> {
  if (!process.env.GOOGLE_CLIENT_ID && !process.env.GOOGLE_CLIENT_SECRET) return null;
  const google = new GoogleProvider(loadConfig(GoogleConfig));
  await google.checkClient();
  return `it accepts the client. Register ${google.callbackUrl} with it`;
}

await printCheckups([
  { name: 'Google', advice: 'Check GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.', run: checkGoogle },
]);
