// Changes the school's sign-in rules, once the administrator has confirmed who she is.
import { useState } from 'react';
import { useDispatch } from 'react-redux';
import { RequestError } from '@/api/http';
import { updatePublicSettings } from '@/api/publicSettings';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import type { Confirmation } from '@/widgets/signIn/useConfirmed';
import { securityApi } from './api';

export interface Refusal {
  message: string;
  code?: NonNullable<Schemas['ErrorBody']['cause']>['code'];
}

export function useChangeRules({ confirmed }: Confirmation) {
  const client = useClient();
  const dispatch = useDispatch();
  const notify = useNotify();
  const [isSaving, setIsSaving] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  /** Gives whether the rules were changed. */
  async function change(body: Schemas['SignInRulesChange'], done: string): Promise<boolean> {
    setIsSaving(true);
    setRefusal(null);
    try {
      const answer = await confirmed(() => client.request('PATCH /api/admin/sign-in', { body }));
      if (answer === false) return false;
      const { providerRequired } = body;
      if (typeof providerRequired === 'boolean') updatePublicSettings({ providerRequired });
      dispatch(securityApi.util.invalidateTags(['Users']));
      notify(done);
      return true;
    } catch (error) {
      const code = error instanceof RequestError ? error.body?.cause?.code : undefined;
      setRefusal({ message: errorMessage(error), code });
      return false;
    } finally {
      setIsSaving(false);
    }
  }

  return { change, isSaving, refusal };
}
