import { Body, Req, StreamableFile } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import {
  authoriseDataExport,
  deleteAccount,
  DeletionRequest,
  listAccountObstacles,
  listBusinessObstacles,
  obstaclesDespite,
  Reauthentication,
  Refusal,
  type DeletionObstacles,
} from '@sanaga/contracts';
import { businessDateOf } from '@sanaga/domain';
import { Bus } from '@sanaga/messaging';
import { Clock } from '@sanaga/service-kit';
import type { SignedInRequest } from '../../access/access.guard.js';
import { Actors } from '../../access/actors.js';
import { Route, Routes } from '../../http/route.js';
import { DataArchive } from '../../privacy/data-archive.js';

const ZIP = 'application/zip';

@Routes()
class DataExportRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly archive: DataArchive,
    private readonly clock: Clock,
  ) {}

  @ApiResponse({
    status: 200,
    content: { [ZIP]: { schema: { type: 'string', format: 'binary' } } },
  })
  @Route('POST', 'me/data-export', authoriseDataExport, { status: 200 })
  async exportData(@Body() body: Reauthentication) {
    await this.bus.call(authoriseDataExport, body);
    return new StreamableFile(await this.archive.open(), {
      type: ZIP,
      disposition: `attachment; filename="sanaga-data-${businessDateOf(this.clock.now())}.zip"`,
    });
  }
}

@Routes('account', 'credits', 'requests')
class DeletionObstacleRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'me/deletion-obstacles', listBusinessObstacles)
  async listDeletionObstacles(): Promise<DeletionObstacles> {
    const [account, business] = await Promise.all([
      this.bus.call(listAccountObstacles, null),
      this.bus.call(listBusinessObstacles, null),
    ]);
    return { ...business, obstacles: [...account.obstacles, ...business.obstacles] };
  }
}

/** Without a topic: once it succeeds, there is nothing left to refetch. */
@Routes()
class DeletionRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly actors: Actors,
  ) {}

  /** Asking first spares the user a sign-out. The services check again, and have the last word. */
  @Route('POST', 'me/deletion', deleteAccount, { status: 202 })
  async deleteAccount(@Body() body: DeletionRequest, @Req() { user }: SignedInRequest) {
    const [obstacle] = obstaclesDespite(body, await this.bus.call(listBusinessObstacles, null));
    if (obstacle) throw new Refusal(obstacle);
    await this.bus.call(deleteAccount, body);
    this.actors.forget(user.sub);
  }
}

export const PRIVACY_ROUTES = [DataExportRoutes, DeletionObstacleRoutes, DeletionRoutes];
