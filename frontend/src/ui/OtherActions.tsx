// A page's secondary actions: a row of buttons, which a phone folds into a menu.
//
// They stay mounted while the menu is shut, because an action may own the dialog that it opens.
import MoreHoriz from '@mui/icons-material/MoreHoriz?plain';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { t } from '@/lib/words';
import styles from './OtherActions.module.css';
import { IconButton } from './plain/Button';
import { useIsPhone } from './useIsPhone';

export function OtherActions({ children }: { children: ReactNode }) {
  const isPhone = useIsPhone();
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    function closeIfOutside({ target }: Event) {
      if (!whole.current?.contains(target as Node)) setOpen(false);
    }
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin']) {
      addEventListener(type, closeIfOutside, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [isOpen]);

  /** Moves the focus first, so that a dialog which is opening returns it to a visible button. */
  function close() {
    if (!isOpen) return;
    opener.current?.focus();
    setOpen(false);
  }

  function closeOnChoice({ target }: MouseEvent) {
    if ((target as Element).closest('a, button, [role=button]')) close();
  }

  return (
    <div ref={whole} className={styles.others} onKeyDown={({ key }) => key === 'Escape' && close()}>
      {isPhone && (
        <IconButton
          ref={opener}
          aria-label={t('More actions')}
          aria-expanded={isOpen}
          className={styles.opener}
          onClick={() => setOpen(!isOpen)}
        >
          <MoreHoriz />
        </IconButton>
      )}
      <div className={styles.list} onClick={closeOnChoice}>
        {children}
      </div>
    </div>
  );
}
