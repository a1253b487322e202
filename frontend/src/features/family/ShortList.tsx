// The first rows of a list that may be long, and a button for the rest.
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { t } from '@/lib/words';
import { Rows } from './Rows';

const FIRST_ROWS = 5;

export function ShortList({ empty, children }: { empty?: string; children: ReactNode[] }) {
  const [isWhole, setWhole] = useState(false);
  const isLong = children.length > FIRST_ROWS + 1;
  return (
    <>
      <Rows empty={empty}>{isLong && !isWhole ? children.slice(0, FIRST_ROWS) : children}</Rows>
      {isLong && (
        <Button fullWidth sx={{ mt: 1.5, mb: -1 }} onClick={() => setWhole(!isWhole)}>
          {isWhole ? t('Show fewer') : t('Show all {number}', { number: children.length })}
        </Button>
      )}
    </>
  );
}
