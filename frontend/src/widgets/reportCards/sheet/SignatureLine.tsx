// Lines on paper for a signature and its date.
import { t } from '@/lib/words';
export function SignatureLine({ label }: { label: string }) {
  return (
    <div className="signature whole ending">
      <p className="small">{label}</p>
      <p className="small">{t('Date')}</p>
    </div>
  );
}
