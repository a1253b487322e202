// The foot of the page on a large screen.
import clsx from 'clsx';
import { today } from '@/lib/dates';
import { t } from '@/lib/words';
import { TextLink } from '@/ui/plain/TextLink';
import styles from './Footer.module.css';
import layout from './layout.module.css';
import { FOOTER_PLACES } from './navigation';

export function Footer() {
  return (
    <footer className={clsx(layout.desktopOnly, styles.footer)}>
      <div className={clsx(layout.pageWidth, layout.besideHelp, styles.row)}>
        <span>© 2025–{today().slice(0, 4)} Teacher Toolkit</span>
        {FOOTER_PLACES.map(({ label, to }) => (
          <TextLink key={to} to={to}>
            {t(label)}
          </TextLink>
        ))}
      </div>
    </footer>
  );
}
