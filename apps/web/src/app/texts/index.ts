import { defineTexts, type TextKey } from '../../shared/i18n/define-texts';
import { en } from './en';
import { fr } from './fr';

export const useTexts = defineTexts('app', { en, fr });
export type PlaceName = TextKey<typeof en.places>;
