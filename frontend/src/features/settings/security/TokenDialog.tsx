// Makes an API token.
import { useDispatch } from 'react-redux';
import { z } from 'zod';
import { may, type Role } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { SCOPES, scopesFor, type Scope } from '@/widgets/signIn/tokenScopes';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { tokensChanged } from './tokensApi';

const LIVES = [
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: '366', label: 'A year (366 days)' },
];

const schema = z.object({
  name: requiredText('Name'),
  scopes: z.array(z.string()).min(1, 'Choose at least one'),
  days: z.string(),
});

function wordsFor(scope: Scope, role: Role): string {
  if (scope !== 'roster' || may({ role }, 'administer')) return SCOPES[scope].words;
  return 'Import the roster from one spreadsheet (a OneRoster, Clever or SDS set needs an administrator’s token)';
}

interface TokenDialogProps {
  role: Role;
  onMade: (made: Schemas['NewApiToken']) => void;
  onClose: () => void;
}

export function TokenDialog({ role, onMade, onClose }: TokenDialogProps) {
  const client = useClient();
  const dispatch = useDispatch();
  const { confirmed, dialog } = useConfirmed();
  const offered = scopesFor(role);

  async function make({ name, scopes: chosen, days }: z.infer<typeof schema>) {
    const scopes = offered.filter((scope) => chosen.includes(scope));
    const body = { name, scopes, days: Number(days) };
    onMade(await client.request('POST /api/auth/tokens', { body }));
    dispatch(tokensChanged());
  }

  return (
    <>
      <FormDialog
        title="New API token"
        submitLabel="Make Token"
        draftKey="apiToken:new"
        schema={schema}
        defaultValues={{ name: '', scopes: [], days: '90' }}
        onSubmit={(values) => confirmed(() => make(values))}
        onClose={onClose}
      >
        <TextInput name="name" label="Name" helperText="Name it for the script that will use it." />
        <ChoicesInput
          name="scopes"
          label="What it may do"
          stacked
          options={offered.map((value) => ({ value, label: wordsFor(value, role) }))}
        />
        <SelectInput name="days" label="Expires after" options={LIVES} />
      </FormDialog>
      {dialog}
    </>
  );
}
