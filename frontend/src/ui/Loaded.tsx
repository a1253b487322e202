// Shows an answer from the server: a spinner until it comes, and a failure with a way to retry.
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { t } from '@/lib/words';
import { errorMessage } from './forms/errorMessage';
import { Spinner } from './Spinner';

interface LoadedProps<Data> {
  /** What an RTK Query hook gives. */
  query: { data?: Data; error?: unknown; refetch: () => unknown };
  /** Shown instead of the error's own message. */
  failure?: string;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>) {
  const { data, error, refetch } = query;
  // The last answer is not shown beside a failure: access to it may have ended.
  if (error) {
    const retry = (
      <Button size="small" color="inherit" onClick={() => void refetch()}>
        {t('Try again')}
      </Button>
    );
    return (
      <Alert severity="error" action={retry}>
        {failure ?? errorMessage(error)}
      </Alert>
    );
  }
  return data === undefined ? <Spinner /> : children(data);
}
