// A parent's language. Staff have no such choice, since their screens are in English.
import { ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { LANGUAGES, type LanguageCode } from '@/lib/language/languages';
import { t, translator } from '@/lib/words';
import { SectionCard } from '@/ui/SectionCard';
import { useChooseLanguage } from '@/widgets/language/useChooseLanguage';
import { SEPARATE_BUTTONS } from './separateButtons';

export function LanguageCard() {
  const chooseLanguage = useChooseLanguage();
  return (
    <SectionCard
      title={t('Language')}
      subtitle={t('For these screens and your emails, on all your devices.')}
    >
      <ToggleButtonGroup
        exclusive
        size="small"
        color="primary"
        aria-label={t('Language')}
        value={translator?.code ?? 'en'}
        onChange={(_, code: LanguageCode | null) => code && chooseLanguage(code)}
        sx={SEPARATE_BUTTONS}
      >
        {LANGUAGES.map(({ code, name }) => (
          <ToggleButton key={code} value={code} lang={code} translate="no">
            {name}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <Typography variant="body2" color="textSecondary" sx={{ mt: 1.5 }}>
        {t('Translations were written by an AI model, and not reviewed by a native speaker.')}
      </Typography>
    </SectionCard>
  );
}
