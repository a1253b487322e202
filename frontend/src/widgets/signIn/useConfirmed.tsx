// Has the user confirm who she is before a sensitive act.
import { useState } from 'react';
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { ConfirmIdentityDialog } from './ConfirmIdentityDialog';
import { useProviderReturn } from './useProviderReturn';

interface Asking {
  methods: Schemas['SignInMethods'];
  answer: (isConfirmed: boolean) => void;
}

function needsConfirmation(error: unknown): boolean {
  const cause = error instanceof RequestError ? error.body?.cause?.code : undefined;
  return cause === 'password_needed' || cause === 'confirmation_needed';
}

/**
 * Render `dialog` somewhere. Confirming at the provider loads the page afresh, so keep the open
 * dialog in the URL and give its form a `draftKey`.
 */
export function useConfirmed() {
  const client = useClient();
  const [asking, setAsking] = useState<Asking | null>(null);
  useProviderReturn();

  async function ask(methods: Schemas['SignInMethods']): Promise<boolean> {
    const isConfirmed = await new Promise<boolean>((answer) => setAsking({ methods, answer }));
    setAsking(null);
    return isConfirmed;
  }

  /**
   * Runs `act`. If the server wants a confirmation, this asks for one and runs `act` again. It gives
   * false if she cancels, which keeps a `FormDialog` open. `act` must call `client.request`, since
   * RTK Query's failures do not carry their cause.
   */
  async function confirmed<Result>(act: () => Promise<Result>): Promise<Result | false> {
    try {
      return await act();
    } catch (error) {
      if (!needsConfirmation(error)) throw error;
    }
    const methods = await client.request('GET /api/auth/methods');
    return (await ask(methods)) ? act() : false;
  }

  /** Confirms ahead of an act, unless she has done so lately. It gives false if she cancels. */
  async function confirmFirst(): Promise<boolean> {
    const methods = await client.request('GET /api/auth/methods');
    return methods.isConfirmed || ask(methods);
  }

  const dialog = asking && (
    <ConfirmIdentityDialog methods={asking.methods} onAnswer={asking.answer} />
  );
  return { confirmed, confirmFirst, dialog };
}

export type Confirmation = ReturnType<typeof useConfirmed>;
