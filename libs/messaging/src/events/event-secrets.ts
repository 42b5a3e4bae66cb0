import { Injectable } from '@nestjs/common';
import { loadConfig, SealedBox } from '@sanaga/service-kit';
import { EventSecretsConfig } from './events.config.js';

/** Link tokens and codes travel sealed, because events are stored in several places. */
@Injectable()
export class EventSecrets extends SealedBox {
  constructor() {
    super(loadConfig(EventSecretsConfig).EVENT_SECRET);
  }
}
