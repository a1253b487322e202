// The type scale, in rem so that the font size setting moves all of it.
import type { TypographyVariantsOptions } from '@mui/material/styles';
import './fonts.css';

export const FONT = "'Figtree Variable'";

function heading(rem: number) {
  return { fontSize: `${rem}rem`, fontWeight: 650, lineHeight: 1.25, letterSpacing: '-0.005em' };
}

export const typography: TypographyVariantsOptions = {
  fontFamily: `${FONT}, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif`,
  fontWeightBold: 650,
  h1: heading(1.625),
  h2: heading(1.25),
  h3: heading(1.0625),
  h4: heading(1),
  h5: heading(0.9375),
  h6: heading(0.875),
  subtitle1: { fontSize: '0.9375rem', fontWeight: 550, lineHeight: 1.45 },
  subtitle2: { fontSize: '0.875rem', fontWeight: 550, lineHeight: 1.45 },
  body1: { fontSize: '0.9375rem', lineHeight: 1.55 },
  body2: { fontSize: '0.875rem', lineHeight: 1.5 },
  caption: { fontSize: '0.78125rem', lineHeight: 1.45 },
  overline: { fontSize: '0.71875rem', fontWeight: 600, letterSpacing: '0.06em', lineHeight: 1.6 },
  button: { fontSize: '0.875rem', fontWeight: 550, textTransform: 'none' },
};
