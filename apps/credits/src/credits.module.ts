import { Module } from '@nestjs/common';
import { MessagingModule } from '@sanaga/messaging';
import { AuditLedger } from './books/audit-ledger.js';
import { ListFundedEscrows } from './books/list-funded-escrows.js';
import { ListDeposits } from './deposits/list-deposits.js';
import { SubmitDeposit } from './deposits/submit-deposit.js';
import { GetAgentBalances } from './earnings/get-agent-balances.js';
import { SettleEscrow } from './escrow/settle-escrow.js';
import { ChargeClaimFee } from './fees/charge-claim-fee.js';
import { VoidClaimFee } from './fees/void-claim-fee.js';
import { Ledger } from './ledger/ledger.js';
import { ListPaymentsOfRequest } from './payments/list-payments-of-request.js';
import { RecordPayment } from './payments/record-payment.js';
import { Refunds } from './refunds/refunds.js';
import { Receipts } from './remittances/receipts.js';
import { RemittanceNews } from './remittances/remittance-news.js';
import { ReviewTransfer } from './remittances/review-transfer.js';
import { TransferReports } from './remittances/transfer-reports.js';
import { DepositNumbers } from './settings/deposit-numbers.js';

@Module({
  imports: [MessagingModule],
  controllers: [
    AuditLedger,
    ChargeClaimFee,
    DepositNumbers,
    GetAgentBalances,
    ListDeposits,
    ListFundedEscrows,
    ListPaymentsOfRequest,
    RecordPayment,
    ReviewTransfer,
    SubmitDeposit,
  ],
  providers: [
    Ledger,
    Receipts,
    Refunds,
    RemittanceNews,
    SettleEscrow,
    TransferReports,
    VoidClaimFee,
  ],
})
export class CreditsModule {}
