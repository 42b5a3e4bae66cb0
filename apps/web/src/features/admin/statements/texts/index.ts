import { defineTexts } from '../../../../shared/i18n/define-texts';
import { en } from './en';
import { fr } from './fr';

export const useTexts = defineTexts('admin-statements', { en, fr });
