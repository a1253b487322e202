// The frame around every screen.
import clsx from 'clsx';
import { useEffect, useRef } from 'react';
import { matchPath, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router-dom';
import { publicSettings } from '@/api/publicSettings';
import { Assistant } from '@/features/assistant/Assistant';
import { FeedbackButton } from '@/features/helpDesk/FeedbackButton';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { useRetryWhenReachable } from '@/sync/useRetryWhenReachable';
import { FeedbackProvider } from '@/ui/feedback/FeedbackProvider';
import { clearDrafts } from '@/ui/forms/drafts';
import { DraftScope, VISITOR } from '@/ui/forms/DraftScope';
import { useHasPainted } from '@/ui/useHasPainted';
import { useLanguage } from '@/ui/useLanguage';
import pages from '../../../../data/pages.json';
import { useDayTurning } from '../dayTurning';
import { Banners } from './Banners';
import { Footer } from './Footer';
import layout from './layout.module.css';
import { MobileBar } from './MobileBar';
import { PublicBar } from './PublicBar';
import styles from './Shell.module.css';
import { TopBar } from './TopBar';
import { UnreadProvider } from './UnreadProvider';
import { useFocusRescue } from './useFocusRescue';
import { useScreenFocus } from './useScreenFocus';

const WITHOUT_HELP = ['/', '/login', '/register', '/setup', '/demo', '/admin/*'];

export function Shell() {
  const user = useUser();
  const isLoading = useNavigation().state === 'loading';
  const { pathname } = useLocation();
  const isPlain = WITHOUT_HELP.some((path) => matchPath(path, pathname));
  const main = useRef<HTMLElement>(null);
  // The screen is painted before the parts around it.
  const hasSurroundings = useHasPainted();
  useDayTurning();
  useRetryWhenReachable();
  usePageTitle(useLanguage()?.code);
  useVisitorsDraftsCleared();
  useScreenFocus(main);
  useFocusRescue(main);

  return (
    <DraftScope value={user?.id ?? VISITOR}>
      <FeedbackProvider>
        <UnreadProvider>
          <div className={clsx(styles.shell, !isPlain && layout.withHelp)}>
            <a href="#main" className={styles.skipLink}>
              {t('Skip to content')}
            </a>
            {user ? <TopBar user={user} /> : <PublicBar />}
            {isLoading && (
              <div
                role="progressbar"
                aria-label={t('Loading the page')}
                className={styles.loading}
              />
            )}
            <main
              ref={main}
              id="main"
              tabIndex={-1}
              className={clsx(layout.pageWidth, layout.besideHelp, styles.main)}
            >
              <Banners />
              <Outlet />
            </main>
            {hasSurroundings && (
              <>
                <Footer />
                {user && <div className={clsx(layout.mobileOnly, styles.mobileBarSpace)} />}
                {user && <MobileBar user={user} />}
                {!isPlain && <FeedbackButton />}
                <Assistant isHidden={isPlain} />
              </>
            )}
          </div>
        </UnreadProvider>
        <ScrollRestoration getKey={scrollKey} />
      </FeedbackProvider>
    </DraftScope>
  );
}

/**
 * The page scrolls when this key changes. It leaves out the query, which opening a dialog changes,
 * except in the manual, where the query names the topic.
 */
function scrollKey({ pathname, search }: { pathname: string; search: string }): string {
  return pathname === '/documentation' ? pathname + search : pathname;
}

/** Clears a signed-out visitor's drafts when she changes screen, since no sign-out will do it. */
function useVisitorsDraftsCleared() {
  const { pathname } = useLocation();
  useEffect(() => clearDrafts(VISITOR), [pathname]);
}

/** Sets the tab's title. Never put a student's name in it: titles stay in the browser's history. */
function usePageTitle(language?: string) {
  const { pathname } = useLocation();
  useEffect(() => {
    const page = pages.find(({ path }) => matchPath(path, pathname));
    const parts = [
      t(page?.title ?? 'Page not found'),
      'Teacher Toolkit',
      publicSettings()?.schoolName,
    ];
    document.title = parts.filter(Boolean).join(' · ');
  }, [pathname, language]);
}
