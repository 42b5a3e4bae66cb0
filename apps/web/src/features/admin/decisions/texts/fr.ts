import type { en } from './en';

export const fr: typeof en = {
  updated: 'Statut mis à jour',
  failed: 'Échec de la mise à jour',
  atFault: 'L’agent actuel est en tort : ses frais ne lui sont pas restitués',
  screen: 'Proposer aux agents',
  stalls: {
    payment_review: 'Son paiement n’est pas vérifié',
    screening: 'Elle n’est pas contrôlée',
    report_review: 'Le signalement de l’agent attend une décision',
    dispute: 'Son litige n’est pas résolu',
    chargeback: 'Sa contestation bancaire est toujours ouverte',
    overdue: 'Elle est en retard et toujours pas certifiée',
    shipping: 'Elle est certifiée mais pas expédiée',
    delivery: 'Elle est expédiée mais pas livrée',
    answer: 'Le client n’a pas répondu à l’agent',
  },
  stalledSince: 'La date limite était le {{date}}.',
  assign: {
    action: 'Attribuer à un agent',
    text: 'L’agent paie les frais sur son crédit et ne doit pas être à pleine capacité.',
    agent: 'Agent',
    search: 'Rechercher par nom ou code agent',
    work: '{{open}}/{{max}} demandes · {{credit}} · {{areas}}',
    nobody: 'Aucun agent disponible. Tous sont à pleine capacité.',
    noMatch: 'Aucun agent disponible ne correspond',
    unlisted: 'Impossible de charger les agents',
    noCredit:
      'Cet agent n’a pas assez de crédit. Exonérez-le des frais, ou choisissez-en un autre.',
    isCustomer: 'Cet agent est le client de cette demande.',
    waiveFee: 'Exonérer des frais',
    done: 'Agent attribué',
    failed: 'Impossible d’attribuer l’agent.',
  },
  status: {
    action: 'Changer le statut',
    text: '« Annulée » et « Rejetée » remboursent le client et sont définitifs. « En attente » retire l’agent. « Livrée » lance le délai avant son paiement. Sans passage par « Expédiée », l’expédition est remboursée.',
    status: 'Nouveau statut',
    reason: 'Motif (visible des seuls administrateurs)',
  },
  report: {
    confirm: 'Confirmer l’impossibilité',
    text: 'La demande est rejetée, le client intégralement remboursé, et l’agent récupère ses frais.',
    dismiss: 'Écarter le signalement',
  },
  dispute: {
    resolve: 'Résoudre le litige',
    investigate: 'Passer en examen',
    text: 'La décision est définitive et les deux parties en sont informées.',
    outcome: 'Décision',
    outcomes: {
      release: 'Verser l’argent à l’agent',
      partial_refund: 'Rembourser une partie et verser le reste',
      full_refund: 'Tout rembourser et annuler',
      redo: 'Faire refaire le travail par l’agent',
    },
    refund: 'Montant à rembourser',
    unsent:
      'Rien n’a été expédié : un versement rembourse les {{amount}} d’expédition. Un remboursement partiel les comprend et ne leur est jamais inférieur.',
    notes: 'Motif de la décision (visible des deux parties)',
    done: 'Litige mis à jour',
  },
  pause: {
    tag: 'Prises suspendues',
    resume: 'Autoriser à reprendre',
    done: 'Statut de l’agent mis à jour',
  },
};
