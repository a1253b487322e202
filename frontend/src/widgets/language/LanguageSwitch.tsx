// A button that names the page's language and offers the others. Import it from lazy code only.
import Translate from '@mui/icons-material/Translate';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { LANGUAGES } from '@/lib/language/languages';
import { t } from '@/lib/words';
import { useLanguage } from '@/ui/useLanguage';
import { isOnlyInEnglish } from './englishPages';
import { LanguageMenu } from './LanguageMenu';

/** On the narrowest phones the name is cut off, and the icon stays. */
const BUTTON = {
  flexShrink: { xs: 1, sm: 0 },
  justifyContent: 'start',
  minWidth: 32,
  px: 1,
  overflow: 'hidden',
  whiteSpace: 'nowrap',
};

export default function LanguageSwitch({ className }: { className?: string }) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const { pathname } = useLocation();
  const code = useLanguage()?.code ?? 'en';
  const name = LANGUAGES.find((language) => language.code === code)?.name ?? code;
  if (isOnlyInEnglish(pathname)) return null;

  return (
    <>
      <Button
        color="inherit"
        startIcon={<Translate />}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        aria-description={t('Language')}
        className={className}
        sx={BUTTON}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <span translate="no">{name}</span>
      </Button>
      <LanguageMenu anchor={anchor} onClose={() => setAnchor(null)} />
    </>
  );
}
