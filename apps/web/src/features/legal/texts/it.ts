import type { en } from './en';

export const it: typeof en = {
  version: 'Versione {{version}}, in vigore dal {{date}}',
  backHome: 'Torna alla home',
  unavailable: 'Al momento non è possibile mostrare questo documento.',
  notFound: {
    terms_of_service: 'Termini di servizio non trovati',
    privacy_policy: 'Informativa sulla privacy non trovata',
  },
  title: 'I nostri documenti legali sono cambiati',
  intro: 'Legga e accetti le versioni in vigore per continuare a usare Sanaga.',
  leave: 'Oppure scarichi i suoi dati o elimini l’account',
  readAll: 'Leggi tutto',
  readLess: 'Mostra meno',
  accept: 'Accetta e continua',
  signOut: 'Esci',
  accepted: 'Documenti legali accettati',
  thanks: 'Grazie per aver accettato i nostri documenti legali.',
  saveFailed: 'Impossibile salvare l’accettazione. Riprovi.',
};
