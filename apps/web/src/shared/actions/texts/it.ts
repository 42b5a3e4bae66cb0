import type { en } from './en';

export const it: typeof en = {
  unknown: {
    title: 'Non sappiamo ancora se l’operazione è andata a buon fine',
    text: 'Il suo invio ({{time}}) non ha avuto risposta. Verificheremo appena il server sarà raggiungibile.',
  },
  done: {
    title: 'L’operazione è andata a buon fine',
    text: 'Il suo invio ({{time}}) è stato elaborato. Non occorre ripeterlo.',
  },
  withdrawn: {
    title: 'L’operazione non è andata a buon fine',
    text: 'Il suo invio ({{time}}) non è stato elaborato e non lo sarà. Può ripeterlo.',
  },
  refreshed: {
    title: 'L’operazione potrebbe essere andata a buon fine',
    text: 'Il suo invio ({{time}}) non ha avuto risposta. {{advice}}',
  },
  advice: {
    page: 'La pagina è di nuovo aggiornata: la controlli prima di riprovare.',
    password: 'La sua password potrebbe essere cambiata. Provi prima quella nuova.',
    recoveryCodes:
      'I suoi codici di recupero precedenti potrebbero non essere più validi. Ne crei di nuovi.',
    message: 'Cerchi il nostro messaggio prima di chiederne un altro.',
  },
};
