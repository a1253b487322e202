// Tells the teacher that a seating need is unmet, in words that tell a watching class nothing.
import { Alert } from '@mui/material';
import { useNamesHidden } from '@/sync/useNamesHidden';

export function NeedsHint({ children }: { children: string }) {
  const [isProjected] = useNamesHidden();
  if (isProjected) return null;
  return (
    <Alert severity="info" sx={{ mb: 1 }}>
      {children}
    </Alert>
  );
}
