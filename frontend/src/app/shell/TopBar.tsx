// The top bar for a signed-in user.
import ExpandMore from '@mui/icons-material/ExpandMore?plain';
import MenuIcon from '@mui/icons-material/Menu?plain';
import clsx from 'clsx';
import { memo } from 'react';
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { QuickSearch } from '@/features/search/QuickSearch';
import { capitalize } from '@/lib/text';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { CountBadge } from '@/ui/CountBadge';
import { Button, IconButton } from '@/ui/plain/Button';
import { useLanguage } from '@/ui/useLanguage';
import { Bar, BarLink } from './Bar';
import styles from './Bar.module.css';
import layout from './layout.module.css';
import { SETTINGS } from './navigation';
import { PlacesMenu } from './PlacesMenu';
import { SyncIndicator } from './SyncIndicator';
import { usePlaces } from './usePlaces';
import { useUnreadAt } from './useUnreadAt';

export const TopBar = memo(function TopBar({ user }: { user: Schemas['User'] }) {
  useLanguage();
  const { isDemo } = useClient();
  const { primary, wide, more, current } = usePlaces(user);
  const links = [...primary, ...wide];
  const inMenu = more.flatMap(({ places }) => places);
  // Count only the places in the menu. A primary place has its own badge, here or in `MobileBar`.
  const unreadAt = useUnreadAt();
  const unread = unreadAt(...inMenu);
  const unreadInMore = unreadAt(...inMenu.filter((place) => !wide.includes(place)));
  const underMenu = inMenu.find((place) => place === current);
  const underMore = underMenu && wide.includes(underMenu) ? undefined : underMenu;

  return (
    <Bar home={primary[0].to}>
      <nav aria-label={t('Main')} className={clsx(layout.desktopOnly, styles.links)}>
        {links.map((place) => (
          <BarLink key={place.to} place={place} isCurrent={place === current} />
        ))}
        <PlacesMenu
          groups={more}
          current={current}
          isSignedIn
          button={(props) => (
            <Button
              {...props}
              aria-label={t('More')}
              aria-current={underMore && true}
              aria-description={unreadInMore.words}
              endIcon={<ExpandMore />}
              className={styles.link}
            >
              <span data-place={underMore && t(underMore.label)}>{t('More')}</span>
              <CountBadge count={unreadInMore.count} className={styles.linkBadge} />
            </Button>
          )}
        />
      </nav>
      <div className={styles.space} />
      {may(user, 'workAtSchool') && <QuickSearch />}
      {may(user, 'teach') && !isDemo && <SyncIndicator />}
      <PlacesMenu
        groups={[{ places: [SETTINGS] }]}
        current={current}
        isSignedIn
        button={(props) => (
          <Button
            {...props}
            endIcon={<ExpandMore />}
            className={clsx(layout.desktopOnly, styles.identity)}
          >
            <Identity user={user} />
          </Button>
        )}
      />
      <PlacesMenu
        groups={[{ places: primary }, ...more]}
        current={current}
        before={<Identity user={user} />}
        isSignedIn
        button={(props) => (
          <IconButton
            {...props}
            aria-label={t('Menu')}
            aria-current={underMenu && true}
            aria-description={unread.words}
            data-place={underMenu && t(underMenu.label)}
            className={clsx(layout.mobileOnly, styles.menuButton)}
          >
            <MenuIcon />
            <CountBadge count={unread.count} className={styles.menuBadge} />
          </IconButton>
        )}
      />
    </Bar>
  );
});

function Identity({ user }: { user: Schemas['User'] }) {
  return (
    <span className={clsx(styles.names, styles.userNames)}>
      <span className={styles.user}>{user.name}</span>{' '}
      <span className={styles.role}>
        {may(user, 'workAtSchool') ? capitalize(user.role) : t('Parent')}
      </span>
    </span>
  );
}
