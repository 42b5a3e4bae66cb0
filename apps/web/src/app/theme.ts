import { theme, type ThemeConfig } from 'antd';
import { DARK, LIGHT, SHAPES } from './tokens';

function themeOf(palette: typeof LIGHT, base: typeof theme.defaultAlgorithm): ThemeConfig {
  const onSolid = palette.colorBgContainer;
  return {
    // The palette comes last, because Ant Design's own derivation would shift its colours.
    algorithm: (seed) => ({ ...base(seed), ...palette }),
    token: {
      ...palette,
      ...SHAPES,
      colorTextPlaceholder: palette.colorTextTertiary,
      fontSizeHeading1: 30,
      fontSizeHeading2: 23,
      fontSizeHeading3: 19,
      fontSizeHeading4: 17,
      fontSizeHeading5: 15,
      controlHeight: 40,
      // Read once: a change would make Ant Design mount the whole page anew.
      motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    },
    components: {
      Button: {
        primaryColor: onSolid,
        dangerColor: onSolid,
        fontWeight: 500,
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
      },
      Badge: { colorTextLightSolid: onSolid },
      Card: { bodyPaddingSM: 16, headerPaddingSM: 16 },
      Checkbox: { colorWhite: onSolid },
      Form: { itemMarginBottom: 20, verticalLabelPadding: '0 0 4px' },
      Layout: { lightSiderBg: palette.colorBgContainer },
      Menu: { activeBarBorderWidth: 0, itemBg: 'transparent' },
      Progress: { defaultColor: palette.colorPrimary },
      Radio: { buttonSolidCheckedColor: onSolid },
      Steps: { colorTextLightSolid: onSolid },
    },
  };
}

export const LIGHT_THEME = themeOf(LIGHT, theme.defaultAlgorithm);
export const DARK_THEME = themeOf(DARK, theme.darkAlgorithm);
