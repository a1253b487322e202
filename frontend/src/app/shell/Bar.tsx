// The strip at the top of the page with the product's name, and the links that go in it.
import AutoStoriesOutlined from '@mui/icons-material/AutoStoriesOutlined?plain';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { publicSettings } from '@/api/publicSettings';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { CountBadge } from '@/ui/CountBadge';
import { LinkButton } from '@/ui/plain/Button';
import styles from './Bar.module.css';
import layout from './layout.module.css';
import type { Place } from './navigation';
import { useUnreadAt } from './useUnreadAt';

interface BarProps {
  home: string;
  className?: string;
  children: ReactNode;
}

export function Bar({ home, className, children }: BarProps) {
  return (
    <header className={styles.strip}>
      <div className={clsx(layout.pageWidth, styles.row, className)}>
        <Brand to={home} />
        {children}
      </div>
    </header>
  );
}

function Brand({ to }: { to: string }) {
  const { isDemo } = useClient();
  return (
    <Link to={to} className={styles.brand}>
      <div className={styles.logo}>
        <AutoStoriesOutlined />
      </div>
      <div className={styles.names}>
        <p className={styles.product}>Teacher Toolkit</p>
        <Caption>{isDemo ? t('Sample School') : publicSettings()?.schoolName}</Caption>
      </div>
    </Link>
  );
}

export function BarLink({ place, isCurrent }: { place: Place; isCurrent: boolean }) {
  const { label, to, icon } = place;
  const { count, words } = useUnreadAt()(place);
  return (
    <LinkButton
      to={to}
      startIcon={icon}
      aria-current={isCurrent ? 'page' : undefined}
      aria-description={words}
      className={styles.link}
    >
      {t(label)}
      <CountBadge count={count} className={styles.linkBadge} />
    </LinkButton>
  );
}
