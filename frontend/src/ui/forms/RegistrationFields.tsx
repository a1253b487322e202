// Who may register, and under which domains.
import { useWatch } from 'react-hook-form';
import { DOMAIN_RULE, DOMAINS_HINT, REGISTRATION } from './registration';
import { SelectInput } from './SelectInput';
import { TextInput } from './TextInput';

export function RegistrationFields() {
  const byDomain = useWatch<{ registration: string }>({ name: 'registration' }) === 'domains';
  return (
    <>
      <SelectInput
        name="registration"
        label="Who may register"
        options={REGISTRATION}
        helperText={byDomain ? DOMAIN_RULE : undefined}
      />
      {byDomain && (
        <TextInput name="allowedDomains" label="Staff domains" helperText={DOMAINS_HINT} />
      )}
    </>
  );
}
