// Marks a machine translation, and switches between it and the original.
import { Link } from '@mui/material';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';

interface TranslationNoteProps {
  hasTranslation: boolean;
  isUnavailable: boolean;
  wantsOriginal: boolean;
  onChange: (wantsOriginal: boolean) => void;
}

export function TranslationNote(props: TranslationNoteProps) {
  const { hasTranslation, isUnavailable, wantsOriginal, onChange } = props;
  return (
    <>
      {hasTranslation && (
        <Caption>
          {!wantsOriginal && <>{t('Machine translation')} · </>}
          <Link
            component="button"
            type="button"
            onClick={() => onChange(!wantsOriginal)}
            sx={{ font: 'inherit', verticalAlign: 'baseline', py: 0.5 }}
          >
            {wantsOriginal ? t('Show translation') : t('Show original')}
          </Link>
        </Caption>
      )}
      {isUnavailable && <Caption>{t('Translation is not available now.')}</Caption>}
    </>
  );
}
