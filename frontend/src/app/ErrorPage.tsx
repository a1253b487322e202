// What shows in place of a screen that failed or does not exist.
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router-dom';
import { worksInOffice } from '@/domain/accounts/roles';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { Button, LinkButton } from '@/ui/plain/Button';
import { useLanguage } from '@/ui/useLanguage';
import styles from './ErrorPage.module.css';

export function ErrorPage() {
  const error = useRouteError();
  const isEnglish = !useLanguage();
  return (
    <DeadEnd
      title={t('This page could not be shown')}
      text={t('What you have saved is safe. Check your connection, then load the page again.')}
    >
      {isEnglish && error instanceof Error && <Caption>{error.message}</Caption>}
      <Button variant="outlined" onClick={() => location.reload()}>
        {t('Reload')}
      </Button>
    </DeadEnd>
  );
}

export function NotFoundPage() {
  useLanguage();
  return <DeadEnd title={t('Page not found')} text={t('There is nothing at this address.')} />;
}

function DeadEnd({ title, text, children }: { title: string; text: string; children?: ReactNode }) {
  const user = useUser();
  const home = worksInOffice(user) ? 'Back to Students' : t('Back to Dashboard');
  return (
    <div className={styles.deadEnd}>
      <h1 className={styles.title}>{title}</h1>
      <p className={styles.text}>{text}</p>
      {children}
      <LinkButton variant="contained" to={user ? '/dashboard' : '/'}>
        {user ? home : t('Back to the home page')}
      </LinkButton>
    </div>
  );
}
