import type { en } from './en';

export const fr: typeof en = {
  title: 'Profil',
  backHome: 'Retour à l’accueil',
  refresh: 'Actualiser',
  logOut: 'Se déconnecter',
  admin: 'Administrateur',
  profileComplete: 'Profil complet',
  verified: 'Vérifié',
  pending: 'En attente',
  updated: 'Profil mis à jour',
  updateFailed: 'Le profil n’a pas pu être mis à jour',
  tabs: {
    personal: 'Identité',
    contact: 'Contact',
    preferences: 'Préférences',
    security: 'Sécurité',
    legal: 'Juridique',
  },
  personal: {
    title: 'Informations personnelles',
    hint: 'Indiquez votre nom tel qu’il figure sur votre pièce d’identité.',
    dateOfBirth: 'Date de naissance',
    nationality: 'Nationalité',
    country: 'Pays de résidence',
    city: 'Ville',
    address: 'Adresse',
  },
  contact: {
    title: 'Numéros de téléphone',
    hint: 'Un agent ne les voit qu’après avoir pris votre demande. Un numéro sans indicatif est rattaché à votre pays de résidence.',
    phone: 'Téléphone',
    whatsapp: 'Numéro WhatsApp',
    whatsappHint: 'Obligatoire pour les agents.',
  },
};
