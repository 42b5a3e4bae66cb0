import { GlobalOutlined, MoonOutlined, SunOutlined } from '@ant-design/icons';
import { LANGUAGES } from '@sanaga/domain';
import { Button } from 'antd';
import { LANGUAGE_NAMES, useChosenLanguage } from '../../shared/i18n/language';
import { useAppearanceChoices } from '../../shared/session/use-appearance-choices';
import { useIsDark } from '../../shared/theme/theme-choice';
import { ButtonMenu } from '../../shared/ui/button-menu';
import { useTexts } from '../texts';

export function LanguageButton() {
  const t = useTexts();
  const language = useChosenLanguage();
  const { chooseLanguage } = useAppearanceChoices();
  const items = LANGUAGES.map((key) => ({
    key,
    label: <span lang={key}>{LANGUAGE_NAMES[key]}</span>,
    onClick: () => chooseLanguage(key),
  }));
  return (
    <ButtonMenu menu={{ items, selectedKeys: [language] }}>
      <Button
        type="text"
        icon={<GlobalOutlined aria-hidden />}
        aria-label={`${t('language')} (${language.toUpperCase()})`}
        style={{ paddingInline: 8, flex: 'none' }}
      >
        {language.toUpperCase()}
      </Button>
    </ButtonMenu>
  );
}

export function ThemeButton() {
  const t = useTexts();
  const isDark = useIsDark();
  const { chooseTheme } = useAppearanceChoices();
  return (
    <Button
      type="text"
      icon={isDark ? <SunOutlined /> : <MoonOutlined />}
      aria-label={t(isDark ? 'lightTheme' : 'darkTheme')}
      onClick={() => chooseTheme(isDark ? 'light' : 'dark')}
    />
  );
}
