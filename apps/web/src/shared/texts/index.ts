import { defineTexts } from '../i18n/define-texts';
import type { en } from './en';

export const useSharedTexts = defineTexts<typeof en>('shared');
