import { Controller } from '@nestjs/common';
import { getRequest, type Actor, type ById, type RequestDetails } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { openRequest } from '../lifecycle/party.js';
import { readDetails } from './read-details.js';

@Controller()
export class GetRequest {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Handles(getRequest)
  get({ id }: ById, actor: Actor): Promise<RequestDetails> {
    const now = this.clock.now();
    return this.database.snapshot(async (manager) => {
      const { request, party } = await openRequest(manager, id, actor, now);
      return readDetails(manager, request, party, actor);
    });
  }
}
