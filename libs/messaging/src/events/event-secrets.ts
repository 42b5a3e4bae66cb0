import { Injectable } from '@nestjs/common';
import { loadConfig, SealedBox, SecretSetting } from '@sanaga/service-kit';

class EventSecretsConfig {
  @SecretSetting() EVENT_SECRET!: string;
}

/** Link tokens and codes travel sealed, because events are stored in several places. */
@Injectable()
export class EventSecrets extends SealedBox {
  constructor() {
    super(loadConfig(EventSecretsConfig).EVENT_SECRET);
  }
}
