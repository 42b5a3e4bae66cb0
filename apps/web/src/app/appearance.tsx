import type { Language } from '@sanaga/domain';
import { App, ConfigProvider, type ConfigProviderProps } from 'antd';
import enUS from 'antd/es/locale/en_US';
import frFR from 'antd/es/locale/fr_FR';
import dayjs from 'dayjs';
import 'dayjs/locale/fr';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useLanguage } from '../shared/i18n/language';
import { useSharedTexts } from '../shared/texts';
import { useIsDark } from '../shared/theme/theme-choice';
import { DARK_THEME, LIGHT_THEME } from './theme';

const LOCALES: Record<Language, ConfigProviderProps['locale']> = { en: enUS, fr: frFR };
const TOASTS = { placement: 'top', maxCount: 3, stack: false } as const;

/** Gives Ant Design, dayjs and the document the chosen language and theme. */
export function Appearance({ children }: { children: ReactNode }) {
  const t = useSharedTexts();
  const language = useLanguage();
  const isDark = useIsDark();

  useLayoutEffect(() => {
    dayjs.locale(language);
    document.documentElement.lang = language;
    document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
  }, [language, isDark]);

  const form = useMemo(() => {
    const required = t('requiredField', { label: '${label}' });
    return {
      validateMessages: { required, whitespace: required },
      scrollToFirstError: { block: 'center', focus: true } as const,
    };
  }, [t]);

  return (
    <ConfigProvider
      theme={isDark ? DARK_THEME : LIGHT_THEME}
      locale={LOCALES[language]}
      form={form}
    >
      <App className="app" notification={TOASTS}>
        {children}
      </App>
    </ConfigProvider>
  );
}
