// The actions on one account that let its owner in, and nobody else. Each needs a confirmed sign-in.
import { useDispatch } from 'react-redux';
import { publicSettings } from '@/api/publicSettings';
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import type { Confirmation } from '@/widgets/signIn/useConfirmed';
import { adminApi, type Account } from './adminApi';

export function useSignInActions(
  account: Account,
  confirmed: Confirmation['confirmed'],
  onInvited: (made: Schemas['AccountLink']) => void,
): Record<string, () => void> {
  const { id, name, linkedEmail } = account;
  const client = useClient();
  const dispatch = useDispatch();
  const attempt = useAttempt();
  const notify = useNotify();

  async function reset() {
    const answer = await confirmed(() =>
      client.request('DELETE /api/admin/users/{id}/second-factor', { path: { id } }),
    );
    if (!answer) return;
    dispatch(adminApi.util.invalidateTags(['Users']));
    const told = answer.mailedTo
      ? `An email to ${answer.mailedTo} is queued.`
      : 'No email was sent, so tell them yourself.';
    notify(`Two-step verification is reset for ${name}. ${told}`);
  }

  function askToReset() {
    const message = `Check in person that it is ${name} who is asking. Someone who has stolen their password would ask for this too.\n\nThey are signed out everywhere, and their authenticator app and recovery codes stop working.`;
    const title = 'Reset two-step verification?';
    attempt({ question: { title, message, confirmLabel: 'Reset', destructive: true }, run: reset });
  }

  async function invite() {
    const made = await confirmed(() =>
      client.request('POST /api/admin/users/{id}/link-invitation', { path: { id } }),
    );
    if (made) onInvited(made);
  }

  function askToInvite() {
    const replacing = linkedEmail ? ` It takes the place of ${linkedEmail}.` : '';
    const message = `Whoever holds the link can sign in as ${name} with their own school account, so give it to nobody else.${replacing}`;
    const title = 'Make a link invitation?';
    attempt({ question: { title, message, confirmLabel: 'Make Link' }, run: invite });
  }

  async function unlink() {
    const answer = await confirmed(() =>
      client.request('DELETE /api/admin/users/{id}/identity', { path: { id } }),
    );
    if (answer === false) return;
    dispatch(adminApi.util.invalidateTags(['Users']));
    notify(`The school account of ${name} is unlinked.`);
  }

  function askToUnlink() {
    const message = `${name} is signed out everywhere, and their API tokens are revoked. Their classes and records stay.\n\nTo put another school account in the place of ${linkedEmail ?? ''}, give them a link invitation afterwards.`;
    const title = 'Unlink the school account?';
    attempt({
      question: { title, message, confirmLabel: 'Unlink', destructive: true },
      run: unlink,
    });
  }

  const mayLink = Boolean(publicSettings()?.provider) && may(account, 'workAtSchool');
  return {
    ...(account.hasSecondFactor && { 'Reset two-step verification': askToReset }),
    ...(mayLink && { 'Invite to link school account': askToInvite }),
    ...(linkedEmail && { 'Unlink school account': askToUnlink }),
  };
}
