// The layout of a row of filters. A strand's or a set's name can be long, so the lists are capped.
export const FILTER_BAR = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  '& > div': { flex: { xs: '1 1 40%', sm: 'none' }, minWidth: 0, maxWidth: { sm: '18rem' } },
  '& select': { maxWidth: '100%' },
};
