// Whether the window is as narrow as a phone's.
import { useMediaQuery, useTheme } from '@mui/material';

export function useIsPhone(): boolean {
  return useMediaQuery(useTheme().breakpoints.down('sm'));
}
