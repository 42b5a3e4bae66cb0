import { defineTexts } from '../../i18n/define-texts';
import { en } from './en';
import { fr } from './fr';

export const useTexts = defineTexts('export', { en, fr });
