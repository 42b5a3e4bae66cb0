import type { AdminUser } from '@sanaga/contracts';
import type { CsvSheet } from './csv-sheet.js';

export const USERS: CsvSheet<AdminUser> = {
  name: 'users',
  columns: [
    ['ID', 'Identifiant', (user) => user.id],
    ['Name', 'Nom', (user) => user.name],
    ['Email', 'E-mail', (user) => user.email],
    ['Role', 'Rôle', (user) => user.role],
    ['Email verified', 'E-mail vérifié', (user) => user.emailVerified],
    ['Agent code', 'Code agent', (user) => user.agentCode],
    ['Active agent', 'Agent actif', (user) => user.isActiveAgent],
    ['Joined', 'Inscription', (user) => new Date(user.createdAt)],
  ],
};
