import { AccountingRoutes } from './accounting.routes.js';
import { DiscrepancyRoutes } from './discrepancy.routes.js';
import { AdminAccountRoutes } from './admin-account.routes.js';
import { AdminAgentRoutes } from './admin-agent.routes.js';
import { AdminMoneyRoutes } from './admin-money.routes.js';
import { AdminOutgoingRoutes } from './admin-outgoing.routes.js';
import { AdminRequestRoutes } from './admin-request.routes.js';
import { AgentContractRoutes } from './agent-contract.routes.js';
import { AgentCreditRoutes } from './agent-credit.routes.js';
import { AgentRegistrationRoutes } from './agent-registration.routes.js';
import { AgentStandingRoutes } from './agent-standing.routes.js';
import { AnalyticsRoutes } from './analytics.routes.js';
import { ApplicationReviewRoutes } from './application-review.routes.js';
import { AssignmentRoutes } from './assignment.routes.js';
import { BackOfficeExportRoutes } from './back-office-export.routes.js';
import { BackOfficeListRoutes } from './back-office-list.routes.js';
import { BackOfficeRoutes } from './back-office.routes.js';
import { BooksRoutes } from './books.routes.js';
import { BrowserErrorRoutes } from './browser-error.routes.js';
import { CatalogueRoutes } from './catalogue.routes.js';
import { CredentialRoutes, LinkRoutes } from './credential.routes.js';
import { DocumentTypeRoutes } from './document-type.routes.js';
import { DraftRoutes } from './draft.routes.js';
import { EarningsRoutes } from './earnings.routes.js';
import { EventRoutes } from './event.routes.js';
import { GoogleRoutes } from './google.routes.js';
import { IdempotencyKeyRoutes } from './idempotency-key.routes.js';
import { LegalRoutes } from './legal.routes.js';
import { DepositScreenshotRoutes } from './deposit-screenshot.routes.js';
import { NotificationRoutes } from './notification.routes.js';
import { PaperRoutes } from './paper.routes.js';
import { PaymentProviderRoutes } from './payment-provider.routes.js';
import { PaymentTaskRoutes } from './payment-task.routes.js';
import { PayoutHoldRoutes } from './payout-hold.routes.js';
import { DataExportRoutes, DeletionObstacleRoutes, DeletionRoutes } from './privacy.routes.js';
import { ProfileRoutes } from './profile.routes.js';
import { RequestFileRoutes } from './request-file.routes.js';
import { RequestRoutes } from './request.routes.js';
import { SecondFactorRoutes } from './second-factor.routes.js';
import { SecurityRoutes } from './security.routes.js';
import { SettingsRoutes } from './settings.routes.js';
import { SignInRoutes } from './sign-in.routes.js';
import { SignUpRoutes } from './sign-up.routes.js';
import { SigningKeyRoutes } from './signing-key.routes.js';
import { SiteRoutes } from './site.routes.js';
import { StatementFileRoutes, StatementRoutes } from './statement.routes.js';
import { WebhookRoutes } from './webhook.routes.js';

export const ROUTES = [
  AccountingRoutes,
  DiscrepancyRoutes,
  AdminAccountRoutes,
  AdminAgentRoutes,
  AdminMoneyRoutes,
  AdminOutgoingRoutes,
  AdminRequestRoutes,
  AgentContractRoutes,
  AgentCreditRoutes,
  AgentRegistrationRoutes,
  AgentStandingRoutes,
  AnalyticsRoutes,
  ApplicationReviewRoutes,
  AssignmentRoutes,
  BackOfficeExportRoutes,
  BackOfficeListRoutes,
  BackOfficeRoutes,
  BooksRoutes,
  BrowserErrorRoutes,
  CatalogueRoutes,
  CredentialRoutes,
  DocumentTypeRoutes,
  DataExportRoutes,
  DeletionObstacleRoutes,
  DeletionRoutes,
  DraftRoutes,
  EarningsRoutes,
  EventRoutes,
  GoogleRoutes,
  IdempotencyKeyRoutes,
  LegalRoutes,
  LinkRoutes,
  DepositScreenshotRoutes,
  NotificationRoutes,
  PaperRoutes,
  PaymentProviderRoutes,
  PaymentTaskRoutes,
  PayoutHoldRoutes,
  ProfileRoutes,
  RequestFileRoutes,
  RequestRoutes,
  SecondFactorRoutes,
  SecurityRoutes,
  SettingsRoutes,
  SignInRoutes,
  SignUpRoutes,
  SigningKeyRoutes,
  SiteRoutes,
  StatementFileRoutes,
  StatementRoutes,
  WebhookRoutes,
];
