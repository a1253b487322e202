// Toggle buttons that stand apart and wrap, where MUI would join them into one strip.
export const SEPARATE_BUTTONS = {
  flexWrap: 'wrap',
  gap: 1,
  '&& .MuiToggleButton-root': { m: 0, px: 1.5, gap: 1, border: 1, borderRadius: 1 },
  '&& .MuiToggleButton-root:not(.Mui-selected)': { borderColor: 'divider' },
};
