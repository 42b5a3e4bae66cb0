import { Injectable } from '@nestjs/common';
import { accountChanged, agentChanged, type EventOf } from '@sanaga/contracts';
import { Live, OnEvent } from '@sanaga/messaging';
import { keepNewest, type Transaction } from '@sanaga/service-kit';
import { AgentCopy } from './agent-copy.entity.js';
import { NAMELESS, PersonCopy } from './person-copy.entity.js';

@Injectable()
export class KeepCopies {
  constructor(private readonly live: Live) {}

  @OnEvent(agentChanged)
  async keepAgent(event: EventOf<typeof agentChanged>, tx: Transaction): Promise<void> {
    const { agentId: id, agentCode, isActive, maxActiveRequests, coverageAreas } = event.data;
    const version = event.entityVersion;
    await keepNewest(tx, AgentCopy, {
      id,
      agentCode,
      isActive,
      maxActiveRequests,
      coverageAreas,
      version,
    });
    this.live.announce(tx, 'requests', { userId: id });
  }

  @OnEvent(accountChanged)
  async keepPerson(event: EventOf<typeof accountChanged>, tx: Transaction): Promise<void> {
    const { firstName, lastName, phone, whatsappNumber, address } = event.personal ?? NAMELESS;
    const version = event.entityVersion;
    await keepNewest(tx, PersonCopy, {
      id: event.data.userId,
      firstName,
      lastName,
      phone,
      whatsappNumber,
      address,
      isSuspended: event.data.isSuspended,
      version,
    });
  }
}
