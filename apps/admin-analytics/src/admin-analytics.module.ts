import { Module } from '@nestjs/common';
import { bulkLoadOf, unlessProduction } from '@sanaga/history';
import { eventOperationsOf, MessagingModule } from '@sanaga/messaging';
import { GetAnalytics } from './analytics/get-analytics.js';
import { ApplicationsProjection } from './applications/applications.projection.js';
import { AuditLog } from './audit/audit-log.js';
import { ListAuditLog } from './audit/list-audit-log.js';
import { RecordExport } from './audit/record-export.js';
import { DisputesProjection } from './disputes/disputes.projection.js';
import { ListDisputes } from './disputes/list-disputes.js';
import { HistoryLog } from './history/history-log.js';
import { LedgerProjection } from './ledger/ledger.projection.js';
import { ListOutgoing } from './outgoing/list-outgoing.js';
import { OutgoingProjection } from './outgoing/outgoing.projection.js';
import { GetOverview } from './overview/get-overview.js';
import { ErasePerson } from './privacy/erase-person.js';
import { RebuildReadModels } from './rebuild/rebuild-read-models.js';
import { RebuildJob } from './rebuild/rebuild.job.js';
import { CountConcerns } from './requests/count-concerns.js';
import { ListRequests } from './requests/list-requests.js';
import { RequestsProjection } from './requests/requests.projection.js';
import { EditWarnings } from './settings/edit-warnings.js';
import { Projector } from './projection/projector.js';
import { ListCreditTransactions } from './ledger/list-credit-transactions.js';
import { ListTransfers } from './transfers/list-transfers.js';
import { TransfersProjection } from './transfers/transfers.projection.js';
import { ListUsers } from './users/list-users.js';
import { UsersProjection } from './users/users.projection.js';

@Module({
  imports: [MessagingModule],
  controllers: [
    eventOperationsOf('admin-analytics'),
    CountConcerns,
    EditWarnings,
    GetAnalytics,
    GetOverview,
    ListAuditLog,
    ListCreditTransactions,
    ListDisputes,
    ListOutgoing,
    ListRequests,
    ListTransfers,
    ListUsers,
    RebuildReadModels,
    RecordExport,
    ...unlessProduction(HistoryLog, bulkLoadOf('admin-analytics')),
  ],
  providers: [
    ApplicationsProjection,
    AuditLog,
    DisputesProjection,
    ErasePerson,
    LedgerProjection,
    OutgoingProjection,
    Projector,
    RebuildJob,
    RequestsProjection,
    TransfersProjection,
    UsersProjection,
  ],
})
export class AdminAnalyticsModule {}
