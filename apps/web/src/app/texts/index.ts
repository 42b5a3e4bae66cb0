import { defineTexts, type TextKey } from '../../shared/i18n/define-texts';
import type { en } from './en';

export const useTexts = defineTexts<typeof en>('app');
export type PlaceName = TextKey<typeof en.places>;
