// The bottom navigation bar on a small screen.
import clsx from 'clsx';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { CountBadge } from '@/ui/CountBadge';
import layout from './layout.module.css';
import styles from './MobileBar.module.css';
import { usePlaces } from './usePlaces';
import { useUnreadAt } from './useUnreadAt';

export function MobileBar({ user }: { user: Schemas['User'] }) {
  const { primary, current } = usePlaces(user);
  const unreadAt = useUnreadAt();
  return (
    <nav
      aria-label={t('Primary')}
      className={clsx(layout.mobileOnly, layout.holdsHelp, styles.strip)}
    >
      {primary.map((place) => (
        <Link
          key={place.to}
          to={place.to}
          aria-current={place === current ? 'page' : undefined}
          aria-description={unreadAt(place).words}
          className={styles.tab}
        >
          {place.icon}
          {t(place.label)}
          <CountBadge count={unreadAt(place).count} className={styles.badge} />
        </Link>
      ))}
    </nav>
  );
}
