// The privacy policy.
import { t } from '@/lib/words';
import { LegalText } from './LegalText';

export default function PrivacyPage() {
  return <LegalText title={t('Privacy Policy')} setting="privacy" />;
}
