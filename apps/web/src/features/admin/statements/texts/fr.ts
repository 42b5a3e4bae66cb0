import type { en } from './en';

export const fr: typeof en = {
  actions: 'Actions',
  amount: 'Montant',
  period: 'Période',
  provider: 'Opérateur',
  received: 'Paiements reçus',
  total: 'Total',
  row: 'Ligne',
  rowNumber: 'Ligne {{row}}',
  noNumber: 'Sans numéro',
  upload: {
    title: 'Rapprocher un relevé',
    text: 'Envoyez un relevé MTN ou Orange pour le rapprocher des dépôts et des transferts déclarés.',
    file: 'Fichier du relevé',
    choose: 'Choisir un fichier',
    rules: 'CSV ou XLSX, jusqu’à {{size}} Mo et {{rows}} lignes.',
  },
  list: {
    title: 'Relevés importés',
    imported: 'Importé le',
    open: 'Ouvrir',
    none: 'Aucun relevé pour l’instant',
    kept: 'Un relevé est supprimé après {{days}} jours. Les noms des expéditeurs ne sont jamais importés.',
  },
  read: {
    title: 'Lecture du fichier',
    text: 'Chaque valeur vient de la colonne indiquée ci-dessous. Corrigez celles qui sont fausses.',
    noStatus: 'Sans colonne de statut, chaque ligne compte comme réussie.',
    noOutgoing:
      'Aucune ligne n’a été lue comme un envoi. Si le fichier en contient, choisissez la colonne qui l’indique.',
    outgoing: 'Écartés : envois',
    unsuccessful: 'Écartés : non aboutis',
    firstLines: 'Premiers paiements',
    from: 'Le relevé commence le',
    to: 'Il finit le',
    import: 'Importer et rapprocher',
    already: 'Ce relevé avait déjà été importé. Rien n’a changé.',
  },
  columns: {
    reference: 'Référence',
    date: 'Date',
    time: 'Heure',
    sender: 'Expéditeur',
    amount: 'Montant ou crédit',
    debit: 'Débit',
    direction: 'Type ou sens',
    status: 'Statut',
  },
  noColumn: 'Aucune',
  unnamedColumn: 'Sans en-tête',
  dateOrder: 'Format des dates',
  dateOrders: { day_first: 'Jour d’abord', month_first: 'Mois d’abord' },
  problems: {
    no_headings: 'Le fichier n’a pas de ligne d’en-têtes. Ajoutez-en une au-dessus des opérations.',
    column_missing: 'Aucune colonne trouvée pour « {{column}} ». Choisissez-la ci-dessus.',
    column_ambiguous: 'Deux colonnes pourraient être « {{column}} ». Choisissez ci-dessus.',
    no_transactions: 'Aucune ligne n’a d’opération dans ces colonnes.',
    too_many_cells:
      'La ligne {{row}} a plus de cellules que d’en-têtes. Une valeur contient peut-être un séparateur sans guillemets.',
    dates_ambiguous:
      '« {{value}} », ligne {{row}}, peut se lire jour d’abord ou mois d’abord. Choisissez le format des dates.',
    value_missing:
      'La ligne {{row}} n’a rien pour « {{column}} ». Choisissez une autre colonne ou corrigez le fichier.',
    value_unreadable:
      '« {{value}} », ligne {{row}}, est illisible comme « {{column}} ». Choisissez une autre colonne ou corrigez le fichier.',
    value_rounded:
      'Un tableur a arrondi « {{column}} » en « {{value}} », ligne {{row}}. Envoyez le fichier de l’opérateur sans le réenregistrer.',
  },
  approve_one: 'Approuver {{count}} transfert ({{amount}})',
  approve_other: 'Approuver {{count}} transferts ({{amount}})',
  approved_one: '{{count}} transfert approuvé',
  approved_other: '{{count}} transferts approuvés',
  onStatement: 'Sur le relevé',
  inBooks: 'Dans nos comptes',
  open: { deposit: 'Ouvrir le dépôt', payment: 'Ouvrir le paiement' },
  nothingToMatch: 'Aucun paiement reçu ni déclaré sur cette période',
  allStatements: 'Tous les relevés',
  gone: 'Ce relevé a été supprimé',
  delete: {
    action: 'Supprimer le relevé',
    text: 'Ses lignes et les numéros des expéditeurs sont supprimés. Ce qui a été approuvé le reste.',
  },
  findings: {
    exact: {
      name: 'Correspondances exactes',
      advice: 'La référence, le montant et l’expéditeur concordent.',
    },
    own: {
      name: 'Vos propres transferts',
      advice: 'Ils concordent, mais un autre administrateur doit les approuver.',
    },
    amount_differs: {
      name: 'Le montant diffère',
      advice: 'Approuvez chacun pour le montant du relevé, ou refusez-le.',
    },
    sender_differs: {
      name: 'L’expéditeur diffère',
      advice: 'Quelqu’un a peut-être déclaré le transfert d’un autre. Vérifiez avant d’approuver.',
    },
    repeated: {
      name: 'La référence est répétée',
      advice:
        'Elle figure plusieurs fois sur le relevé, ou a été déclarée chez les deux opérateurs. Demandez à l’opérateur ce qui est arrivé.',
    },
    sent_by_us: {
      name: 'Argent envoyé par nous',
      advice:
        'La référence est celle d’un remboursement ou d’un versement. Refusez la déclaration.',
    },
    not_reported: {
      name: 'Reçus, mais non déclarés',
      advice: 'Personne n’a déclaré cette référence, ou la déclaration a été refusée.',
    },
    approved_for_other_amount: {
      name: 'Approuvés pour un autre montant',
      advice: 'Les comptes diffèrent de ce qui est arrivé. Un ajustement peut les corriger.',
    },
    approved_but_missing: {
      name: 'Approuvés, mais absents du relevé',
      advice: 'L’argent n’est peut-être jamais arrivé. Vérifiez aussi le relevé précédent.',
    },
    pending_but_missing: {
      name: 'En attente et absents du relevé',
      advice: 'La référence est peut-être mal saisie, ou le transfert postérieur au relevé.',
    },
    settled: { name: 'Approuvés', advice: 'Les comptes ont déjà le montant reçu.' },
  },
};
