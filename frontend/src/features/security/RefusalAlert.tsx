// The server's reason for not changing a rule, with a button that leads to the remedy.
import { Alert, Box } from '@mui/material';
import type { ReactNode } from 'react';

/** The dialog's list of names can be long, and this comes after it. */
function bringIntoView(alert: HTMLElement | null) {
  alert?.focus();
}

export function RefusalAlert({ message, remedy }: { message: string; remedy?: ReactNode }) {
  return (
    <Alert ref={bringIntoView} tabIndex={-1} severity="error">
      {message}
      {remedy && <Box sx={{ mt: 1 }}>{remedy}</Box>}
    </Alert>
  );
}
