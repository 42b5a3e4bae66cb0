import type { en } from './en';

export const it: typeof en = {
  title: 'Le diamo il benvenuto su Sanaga',
  position: 'Passaggio {{step}} di {{total}}',
  skip: 'Salta la guida',
  next: 'Avanti',
  getStarted: 'Inizia',
  later: 'Più tardi',
  done: 'Fatto',
  verify: {
    title: 'Verifichi la sua email',
    text: 'Le scriviamo a ogni fase di una richiesta, perciò ci serve un indirizzo a cui raggiungerla.',
    action: 'Verifica email',
  },
  profile: {
    title: 'Completi il suo profilo',
    text: 'Indichi il nome come compare sul suo documento d’identità.',
    action: 'Completa il profilo',
  },
  request: {
    title: 'Richieda il suo primo documento',
    text: 'Vede il prezzo completo prima di pagare e il suo denaro resta in deposito a garanzia fino alla consegna.',
    action: 'Sfoglia i documenti',
  },
  agent: {
    title: 'Vuole diventare agente?',
    text: 'Vive in Camerun? Aiuti le famiglie all’estero e guadagni una commissione su ogni consegna.',
    action: 'Diventa agente',
  },
};
