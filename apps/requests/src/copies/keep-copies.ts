import { Injectable } from '@nestjs/common';
import { accountChanged, agentChanged, type EventOf } from '@sanaga/contracts';
import { Live, OnEvent } from '@sanaga/messaging';
import { keepNewest, type Transaction } from '@sanaga/service-kit';
import { AgentCopy } from './agent-copy.entity.js';
import { NAMELESS, PersonCopy } from './person-copy.entity.js';

function toAgentCopy(event: EventOf<typeof agentChanged>): AgentCopy {
  const { agentId: id, agentCode, isActive, maxActiveRequests, coverageAreas } = event.data;
  const version = event.entityVersion;
  return { id, agentCode, isActive, maxActiveRequests, coverageAreas, version };
}

function toPersonCopy(event: EventOf<typeof accountChanged>): PersonCopy {
  const { userId: id, language, isSuspended } = event.data;
  const { firstName, lastName, phone, whatsappNumber, address } = event.personal ?? NAMELESS;
  const version = event.entityVersion;
  return {
    id,
    firstName,
    lastName,
    phone,
    whatsappNumber,
    address,
    language,
    isSuspended,
    version,
  };
}

@Injectable()
export class KeepCopies {
  constructor(private readonly live: Live) {}

  @OnEvent(agentChanged)
  async keepAgent(event: EventOf<typeof agentChanged>, tx: Transaction): Promise<void> {
    await keepNewest(tx, AgentCopy, toAgentCopy(event));
    this.live.announce(tx, 'requests', { userId: event.data.agentId });
  }

  @OnEvent(accountChanged)
  async keepPerson(event: EventOf<typeof accountChanged>, tx: Transaction): Promise<void> {
    await keepNewest(tx, PersonCopy, toPersonCopy(event));
  }
}
