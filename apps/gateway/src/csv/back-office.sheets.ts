import type { AdminDispute, AdminRequest, AdminUser, AuditLogEntry } from '@sanaga/contracts';
import { localize, toFrancs } from '@sanaga/domain';
import type { CsvSheet } from './csv-sheet.js';

export const USERS: CsvSheet<AdminUser> = {
  name: 'users',
  columns: [
    ['ID', 'Identifiant', (user) => user.id],
    ['Name', 'Nom', (user) => user.name],
    ['Email', 'E-mail', (user) => user.email],
    ['Role', 'Rôle', (user) => user.role],
    ['Email verified', 'E-mail vérifié', (user) => user.emailVerified],
    ['Suspended', 'Suspendu', (user) => user.isSuspended],
    ['Agent code', 'Code agent', (user) => user.agentCode],
    ['Active agent', 'Agent actif', (user) => user.isActiveAgent],
    ['Open requests', 'Demandes en cours', ({ work }) => work?.openRequests],
    ['Capacity', 'Capacité', ({ work }) => work?.maxActiveRequests],
    ['Coverage', 'Villes couvertes', ({ work }) => work?.coverageAreas.join(', ')],
    ['Credit (XAF)', 'Crédit (XAF)', ({ work }) => work && toFrancs(work.creditCents)],
    ['Joined', 'Inscription', (user) => new Date(user.createdAt)],
  ],
};

export const REQUESTS: CsvSheet<AdminRequest> = {
  name: 'requests',
  columns: [
    ['ID', 'Identifiant', (request) => request.id],
    ['Document', 'Document', ({ documentType }, language) => localize(documentType, language).name],
    ['Town', 'Ville', (request) => request.town],
    ['Express', 'Express', (request) => request.express],
    ['Customer', 'Client', ({ customer }) => customer.name],
    ['Email', 'E-mail', ({ customer }) => customer.email],
    ['Agent', 'Agent', ({ agent }) => agent?.name],
    ['Agent code', 'Code agent', ({ agent }) => agent?.agentCode],
    ['Status', 'Statut', (request) => request.status],
    ['Payment', 'Paiement', (request) => request.paymentStatus],
    ['Disputed', 'En litige', (request) => request.isDisputed],
    ['Overdue', 'En retard', (request) => request.isOverdue],
    ['Total (XAF)', 'Total (XAF)', (request) => toFrancs(request.totalCents)],
    ['Date', 'Date', (request) => new Date(request.createdAt)],
  ],
};

export const DISPUTES: CsvSheet<AdminDispute> = {
  name: 'disputes',
  columns: [
    ['ID', 'Identifiant', (dispute) => dispute.id],
    ['Request', 'Demande', (dispute) => dispute.requestId],
    ['Customer', 'Client', ({ customer }) => customer.name],
    ['Email', 'E-mail', ({ customer }) => customer.email],
    ['Agent', 'Agent', ({ agent }) => agent.name],
    ['Agent code', 'Code agent', ({ agent }) => agent.agentCode],
    ['Type', 'Motif', (dispute) => dispute.disputeType],
    ['Priority', 'Priorité', (dispute) => dispute.priority],
    ['Status', 'Statut', (dispute) => dispute.status],
    ['Outcome', 'Décision', (dispute) => dispute.outcome],
    ['Date', 'Date', (dispute) => new Date(dispute.createdAt)],
  ],
};

export const AUDIT_LOG: CsvSheet<AuditLogEntry> = {
  name: 'audit-log',
  columns: [
    ['Date', 'Date', (entry) => new Date(entry.createdAt)],
    ['Actor ID', 'Identifiant de l’auteur', ({ actor }) => actor?.id],
    ['Actor', 'Auteur', ({ actor }) => actor?.email],
    ['Action', 'Action', (entry) => entry.action],
    ['Object', 'Objet', (entry) => entry.objectId],
    ['Details', 'Détails', (entry) => JSON.stringify(entry.facts)],
    ['Log reference', 'Référence des journaux', (entry) => entry.correlationId],
  ],
};
