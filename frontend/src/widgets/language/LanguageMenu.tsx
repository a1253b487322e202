// The languages, each in its own name, with a note on who translated them.
import Check from '@mui/icons-material/Check';
import { ListItemIcon, ListSubheader, Menu, MenuItem } from '@mui/material';
import { useId } from 'react';
import { LANGUAGES } from '@/lib/language/languages';
import { t, translator } from '@/lib/words';
import { useChooseLanguage } from './useChooseLanguage';

const NOTE = { pt: 1, pb: 0.5, maxWidth: '16rem', typography: 'caption', bgcolor: 'transparent' };

interface LanguageMenuProps {
  /** Null while it is closed. */
  anchor: HTMLElement | null;
  onClose: () => void;
}

export function LanguageMenu({ anchor, onClose }: LanguageMenuProps) {
  const chooseLanguage = useChooseLanguage();
  const noteId = useId();
  const current = translator?.code ?? 'en';

  return (
    <Menu
      open={anchor !== null}
      anchorEl={anchor}
      onClose={onClose}
      onClick={onClose}
      slotProps={{ list: { 'aria-label': t('Language'), 'aria-describedby': noteId } }}
    >
      {LANGUAGES.map(({ code, name }) => (
        <MenuItem
          key={code}
          role="menuitemradio"
          aria-checked={code === current}
          selected={code === current}
          onClick={() => chooseLanguage(code)}
        >
          <ListItemIcon>{code === current && <Check fontSize="small" />}</ListItemIcon>
          <span lang={code} translate="no">
            {name}
          </span>
        </MenuItem>
      ))}
      <ListSubheader id={noteId} role="none" disableSticky sx={NOTE}>
        {t('Translations were written by an AI model, and not reviewed by a native speaker.')}
      </ListSubheader>
    </Menu>
  );
}
