// How many of a class are at each level of a standard, as a small chart with its counts.
import clsx from 'clsx';
import type { Distribution } from '@/domain/standards/classLevels';
import { levelName, levelTone, type Scale } from '@/domain/standards/scale';
import tones from '@/ui/plain/tone.module.css';
import styles from './DistributionBar.module.css';

export function DistributionBar({ scale, of }: { scale: Scale; of: Distribution }) {
  const words = of.counts
    .map((count, place) => `${count} ${levelName(scale, place + 1)}`)
    .join(', ');
  const most = Math.max(...of.counts, 1);
  return (
    <span role="img" aria-label={words} title={words} className={styles.chart}>
      {of.counts.map((count, place) => (
        <span key={place} className={clsx(styles.level, tones[levelTone(scale, place + 1)])}>
          {count}
          <span className={styles.bar} style={{ height: 1 + (15 * count) / most }} />
        </span>
      ))}
    </span>
  );
}
