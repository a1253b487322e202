// The terms of service.
import { t } from '@/lib/words';
import { LegalText } from './LegalText';

export default function TermsPage() {
  return <LegalText title={t('Terms of Service')} setting="terms" />;
}
