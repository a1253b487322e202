// The words on every button that leads to the school's identity provider.
import { publicSettings } from '@/api/publicSettings';
import { providerName } from '@/api/singleSignOn';
import { t } from '@/lib/words';

export function signInWithProvider(): string {
  const provider = publicSettings()?.provider === 'other' ? null : providerName();
  return provider
    ? t('Sign in with {provider}', { provider })
    : t('Sign in with your school account');
}
