// Gives MUI's components the theme. Import it only through `themed`, which loads it on demand.
import { CacheProvider } from '@emotion/react';
import { createTheme, ThemeProvider } from '@mui/material';
import { weakMapMemoize } from '@reduxjs/toolkit';
import { use, type ReactNode } from 'react';
import type { Translator } from '@/lib/language/translator';
import { useLanguage } from '../useLanguage';
import type { Appearance } from './appearance';
import { AppearanceContext } from './AppearanceContext';
import { buildTheme } from './buildTheme';
import { muiTexts } from './muiTexts';
import { STYLE_CACHES } from './styleCaches';

/** A page has several of these providers, and they share one theme. */
const themeFor = weakMapMemoize((appearance: Appearance, language: Translator | null) => {
  const theme = buildTheme(appearance);
  if (!language) return theme;
  return createTheme(theme, { direction: language.direction, components: muiTexts(language) });
});

export function MuiTheme({ children }: { children: ReactNode }) {
  const theme = themeFor(use(AppearanceContext), useLanguage());
  return (
    <CacheProvider value={STYLE_CACHES[theme.direction] ?? STYLE_CACHES.ltr}>
      <ThemeProvider theme={theme}>{children}</ThemeProvider>
    </CacheProvider>
  );
}
