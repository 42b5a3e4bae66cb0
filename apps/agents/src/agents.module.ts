import { Module } from '@nestjs/common';
import { MessagingModule } from '@sanaga/messaging';
import { EnrolAgent } from './profiles/enrol-agent.js';
import { GetAgentStanding } from './profiles/get-agent-standing.js';

@Module({ imports: [MessagingModule], controllers: [EnrolAgent, GetAgentStanding] })
export class AgentsModule {}
