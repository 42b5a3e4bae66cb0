import { messagingMigrations } from '@sanaga/messaging';
import { startService } from '@sanaga/service-kit';
import { CreditsModule } from './credits.module.js';
import { CommissionRecord } from './earnings/commission-record.entity.js';
import { Escrow } from './escrow/escrow.entity.js';
import { ClaimFee } from './fees/claim-fee.entity.js';
import { Account } from './ledger/account.entity.js';
import { LedgerEntry } from './ledger/ledger-entry.entity.js';
import { LedgerTransfer } from './ledger/ledger-transfer.entity.js';
import { createLedger } from './migrations/1798192000000-create-ledger.js';
import { createRemittances } from './migrations/1798192100000-create-remittances.js';
import { createEscrowsAndFees } from './migrations/1798192200000-create-escrows-and-fees.js';
import { Refund } from './refunds/refund.entity.js';
import { Remittance } from './remittances/remittance.entity.js';
import { PlatformNumber } from './settings/platform-number.entity.js';
import { Settings } from './settings/settings.entity.js';

startService({
  name: 'credits',
  module: CreditsModule,
  entities: [
    Account,
    ClaimFee,
    CommissionRecord,
    Escrow,
    LedgerEntry,
    LedgerTransfer,
    PlatformNumber,
    Refund,
    Remittance,
    Settings,
  ],
  migrations: [...messagingMigrations, createLedger, createRemittances, createEscrowsAndFees],
});
