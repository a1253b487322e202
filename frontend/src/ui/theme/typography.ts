// The type scale, in rem so that the font size setting moves all of it.

export const FONT = "'Figtree Variable'";
/** `baseline.css` sets `--face` for the languages whose letters Figtree lacks. */
export const FONT_FAMILY = `var(--face, ${FONT}), system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif`;
export const BOLD = 650;
export const HEADING_SPACING = '-0.005em';

function heading(rem: number) {
  return {
    fontSize: `${rem}rem`,
    fontWeight: BOLD,
    lineHeight: 1.25,
    letterSpacing: HEADING_SPACING,
  };
}

export const TYPE_SCALE = {
  h1: heading(1.625),
  h2: heading(1.25),
  h3: heading(1.0625),
  h4: heading(1),
  h5: heading(0.9375),
  h6: heading(0.875),
  subtitle1: { fontSize: '0.9375rem', fontWeight: 550, lineHeight: 1.45 },
  subtitle2: { fontSize: '0.875rem', fontWeight: 550, lineHeight: 1.45 },
  body1: { fontSize: '0.9375rem', fontWeight: 400, lineHeight: 1.55 },
  body2: { fontSize: '0.875rem', fontWeight: 400, lineHeight: 1.5 },
  caption: { fontSize: '0.78125rem', fontWeight: 400, lineHeight: 1.45 },
  overline: { fontSize: '0.71875rem', fontWeight: 600, letterSpacing: '0.06em', lineHeight: 1.6 },
  button: { fontSize: '0.875rem', fontWeight: 550, lineHeight: 1.75, textTransform: 'none' },
} as const;
