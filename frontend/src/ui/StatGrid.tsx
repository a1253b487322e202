// One compact strip of stat cards. A small screen shows their captions only when asked.
import ExpandMore from '@mui/icons-material/ExpandMore?plain';
import { useState, type ReactNode } from 'react';
import { t } from '@/lib/words';
import { IconButton } from './plain/Button';
import { Card } from './plain/Card';
import styles from './StatGrid.module.css';

interface StatGridProps {
  /** For more cards than fit in one row. */
  abreast?: number;
  children: ReactNode;
}

export function StatGrid({ abreast, children }: StatGridProps) {
  const [isExplained, setExplained] = useState(false);
  return (
    <Card className={styles.strip} data-brief={isExplained ? undefined : ''}>
      <div className={styles.cards} style={{ '--abreast': abreast ?? 'auto-fit' }}>
        {children}
      </div>
      <IconButton
        size="small"
        aria-label={t('Explain these figures')}
        aria-expanded={isExplained}
        className={styles.explain}
        onClick={() => setExplained(!isExplained)}
      >
        <ExpandMore fontSize="small" />
      </IconButton>
    </Card>
  );
}
