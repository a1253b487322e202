// Notes that a family has returned a signed copy of its card.
import { Checkbox } from '@mui/material';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { cardsApi } from '../api';
import type { Delivered } from './delivery';

export function SignedTick({ termId, card }: { termId: string; card: Delivered }) {
  const [mark, { isLoading, originalArgs }] = cardsApi.useMarkCardSignedMutation();
  const notify = useNotify();

  async function save(isSigned: boolean) {
    if (isLoading) return;
    try {
      await mark({ termId, id: card.id, isSigned }).unwrap();
    } catch (error) {
      notify({ message: `Not saved for ${card.label}. ${errorMessage(error)}`, severity: 'error' });
    }
  }

  return (
    <Checkbox
      size="small"
      checked={isLoading && originalArgs ? originalArgs.isSigned : card.isSigned}
      onChange={(_, isSigned) => void save(isSigned)}
      slotProps={{ input: { 'aria-label': `Signed copy from ${card.label}` } }}
    />
  );
}
