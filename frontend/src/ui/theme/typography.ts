// The type scale, in rem so that the font size setting moves all of it.
import type { TypographyVariantsOptions } from '@mui/material/styles';
import './fonts.css';

function heading(rem: number, letterSpacing: string) {
  return { fontSize: `${rem}rem`, fontWeight: 650, lineHeight: 1.25, letterSpacing };
}

export const typography: TypographyVariantsOptions = {
  fontFamily: "'Figtree Variable', system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif",
  fontWeightBold: 650,
  h1: heading(1.625, '-0.022em'),
  h2: heading(1.25, '-0.017em'),
  h3: heading(1.0625, '-0.012em'),
  h4: heading(1, '-0.01em'),
  h5: heading(0.9375, '-0.006em'),
  h6: heading(0.875, '-0.006em'),
  subtitle1: { fontSize: '0.9375rem', fontWeight: 550, lineHeight: 1.45 },
  subtitle2: { fontSize: '0.875rem', fontWeight: 550, lineHeight: 1.45 },
  body1: { fontSize: '0.9375rem', lineHeight: 1.55 },
  body2: { fontSize: '0.875rem', lineHeight: 1.5 },
  caption: { fontSize: '0.78125rem', lineHeight: 1.45 },
  overline: { fontSize: '0.71875rem', fontWeight: 600, letterSpacing: '0.06em', lineHeight: 1.6 },
  button: { fontSize: '0.875rem', fontWeight: 550, textTransform: 'none' },
};
