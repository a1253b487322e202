// The layout of a description list: two columns, or on a phone each value under its term.
export const TERMS = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr', sm: 'max-content 1fr' },
  columnGap: 3,
  typography: 'body2',
  '& dt': { color: 'text.secondary' },
  '& dd': { m: 0, mb: 1, overflowWrap: 'anywhere' },
};
