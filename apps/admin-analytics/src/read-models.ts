import { DocumentTypeCopy } from './analytics/document-type.entity.js';
import { Application } from './applications/application.entity.js';
import { Dispute } from './disputes/dispute.entity.js';
import { CreditBalance } from './ledger/credit-balance.entity.js';
import { CreditTransaction } from './ledger/credit-transaction.entity.js';
import { PayoutCopy, RefundCopy } from './outgoing/outgoing.entity.js';
import { Request } from './requests/request.entity.js';
import { Breakdown } from './totals/breakdown.entity.js';
import { DailyTotal } from './totals/daily-total.entity.js';
import { RunningPeriod } from './totals/running-period.entity.js';
import { Deposit, Payment } from './transfers/transfer.entity.js';
import { Agent } from './users/agent.entity.js';
import { ClaimingPause } from './users/claiming-pause.entity.js';
import { User } from './users/user.entity.js';

/** Made from events alone: emptied together with the inbox, they fill again from a replay. */
export const READ_MODELS = [
  Agent,
  Application,
  Breakdown,
  ClaimingPause,
  CreditBalance,
  CreditTransaction,
  DailyTotal,
  Deposit,
  Dispute,
  DocumentTypeCopy,
  Payment,
  PayoutCopy,
  RefundCopy,
  Request,
  RunningPeriod,
  User,
];
