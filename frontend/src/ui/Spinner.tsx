// Holds the place of content that is on its way.
import { t } from '@/lib/words';
import styles from './Spinner.module.css';

export function Spinner({ label = t('Loading') }: { label?: string }) {
  return (
    <div className={styles.space}>
      <span role="progressbar" aria-label={label} className={styles.spinner} />
    </div>
  );
}
