// How the editor sets ratings side by side, wrapping where there is no room.
export const RATING_COLUMNS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(9.5rem, 1fr))',
  alignItems: 'start',
  gap: 1.5,
};
