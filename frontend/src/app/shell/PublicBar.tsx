// The top bar for someone who is not signed in.
import MenuIcon from '@mui/icons-material/Menu?plain';
import clsx from 'clsx';
import { useLocation } from 'react-router-dom';
import { t } from '@/lib/words';
import { useAppState } from '@/sync/hooks';
import { lazyPart } from '@/ui/lazy/lazyPart';
import { IconButton, LinkButton } from '@/ui/plain/Button';
import { Bar, BarLink } from './Bar';
import styles from './Bar.module.css';
import layout from './layout.module.css';
import { publicPlaces } from './navigation';
import { PlacesMenu } from './PlacesMenu';

const LanguageSwitch = lazyPart(() => import('@/widgets/language/LanguageSwitch'));

export function PublicBar() {
  const { pathname } = useLocation();
  // This bar also shows while a teacher's sign-in is checked, and she needs no languages.
  const isVisitor = useAppState((state) => state.connection.signIn === 'none');
  const places = publicPlaces();
  const current = places.find(({ to }) => to === pathname);
  return (
    <Bar home="/" className={layout.holdsHelp}>
      <div className={styles.space} />
      <nav aria-label={t('Main')} className={clsx(styles.links, styles.publicLinks)}>
        {places.map((place) => (
          <BarLink key={place.to} place={place} isCurrent={place === current} />
        ))}
      </nav>
      {isVisitor && <LanguageSwitch className={styles.language} />}
      <LinkButton variant="outlined" to="/login" className={styles.signIn}>
        {t('Sign In')}
      </LinkButton>
      <PlacesMenu
        groups={[{ places }]}
        current={current}
        button={(props) => (
          <IconButton
            {...props}
            aria-label={t('Menu')}
            className={clsx(styles.menuButton, styles.publicMenuButton)}
          >
            <MenuIcon />
          </IconButton>
        )}
      />
    </Bar>
  );
}
