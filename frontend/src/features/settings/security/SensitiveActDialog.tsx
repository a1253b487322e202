// Asks before a change to how the user signs in, and has her confirm who she is if the server asks.
import { Typography } from '@mui/material';
import { useDispatch } from 'react-redux';
import { z } from 'zod';
import { FormDialog } from '@/ui/forms/FormDialog';
import { methodsChanged } from '@/widgets/signIn/methodsApi';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';

const NO_FIELDS = z.object({});

interface SensitiveActDialogProps {
  title: string;
  submitLabel: string;
  destructive?: boolean;
  act: () => Promise<void>;
  onClose: () => void;
  children: string;
}

export function SensitiveActDialog({ act, children, ...rest }: SensitiveActDialogProps) {
  const dispatch = useDispatch();
  const { confirmed, dialog } = useConfirmed();
  // A refusal may mean that the page is out of date, so the methods are read again then too.
  const submit = () => confirmed(act).finally(() => dispatch(methodsChanged()));

  return (
    <>
      <FormDialog {...rest} maxWidth="xs" schema={NO_FIELDS} defaultValues={{}} onSubmit={submit}>
        <Typography>{children}</Typography>
      </FormDialog>
      {dialog}
    </>
  );
}
