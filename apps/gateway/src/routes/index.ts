import { AdminMoneyRoutes } from './admin-money.routes.js';
import { AgentCreditRoutes } from './agent-credit.routes.js';
import { AgentStandingRoutes } from './agent-standing.routes.js';
import { AssignmentRoutes } from './assignment.routes.js';
import { BackOfficeRoutes } from './back-office.routes.js';
import { CatalogueRoutes } from './catalogue.routes.js';
import { NotificationRoutes } from './notification.routes.js';
import { ProfileRoutes } from './profile.routes.js';
import { RequestFileRoutes } from './request-file.routes.js';
import { RequestRoutes } from './request.routes.js';
import { SignInRoutes } from './sign-in.routes.js';
import { SignUpRoutes } from './sign-up.routes.js';

export const ROUTES = [
  AdminMoneyRoutes,
  AgentCreditRoutes,
  AgentStandingRoutes,
  AssignmentRoutes,
  BackOfficeRoutes,
  CatalogueRoutes,
  NotificationRoutes,
  ProfileRoutes,
  RequestFileRoutes,
  RequestRoutes,
  SignInRoutes,
  SignUpRoutes,
];
