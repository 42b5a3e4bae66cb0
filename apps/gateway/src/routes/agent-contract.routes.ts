import { Body, Param, Query } from '@nestjs/common';
import {
  ById,
  getContractVersion,
  listContractVersions,
  NewContractVersion,
  PageQuery,
  publishContractVersion,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('settings')
export class AgentContractRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/agent-contracts', listContractVersions)
  listContractVersions(@Query() query: PageQuery) {
    return this.bus.call(listContractVersions, query);
  }

  @Route('GET', 'admin/agent-contracts/:id', getContractVersion)
  getContractVersion(@Param() { id }: ById) {
    return this.bus.call(getContractVersion, { id });
  }

  @Route('POST', 'admin/agent-contracts', publishContractVersion, CREATED)
  publishContractVersion(@Body() body: NewContractVersion) {
    return this.bus.call(publishContractVersion, body);
  }
}
