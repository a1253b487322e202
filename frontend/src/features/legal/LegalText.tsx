// A legal text, set for reading: the school's own as it was typed, or else the default.
import { Alert, Box, Button, Card } from '@mui/material';
import { useState } from 'react';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { usePublicSchool } from '@/sync/usePublicSchool';
import { Markdown } from '@/ui/Markdown';
import { Page } from '@/ui/Page';
import { Spinner } from '@/ui/Spinner';
import { useTranslatedFile } from '@/widgets/manual/useTranslatedFile';
import { ENGLISH_TEXTS, loadLegalTexts, type LegalTexts } from './legalTexts';

const UPDATED = '2024-03-15';
const CARD = { p: { xs: 2, md: 4 } };
/** The theme mirrors every margin in Arabic, which is wrong for a text in another language. */
const OWN_DIRECTION = { '&& ul, && ol': { paddingInline: '20px 0' } };

export function LegalText({ title, setting }: { title: string; setting: keyof LegalTexts }) {
  const school = usePublicSchool();
  if (school === undefined) return <Spinner />;
  const ownText = school?.pages[setting] ?? '';
  const updated = t('Last updated: {day}', { day: formatDay(UPDATED, 'MMMM d, yyyy') });
  return (
    <Box sx={{ maxWidth: '48rem', mx: 'auto' }}>
      <Page title={title} subtitle={ownText ? undefined : updated}>
        {ownText ? <TextCard text={ownText} /> : <DefaultText setting={setting} />}
      </Page>
    </Box>
  );
}

function DefaultText({ setting }: { setting: keyof LegalTexts }) {
  const translations = useTranslatedFile(loadLegalTexts);
  const [showsEnglish, setShowsEnglish] = useState(false);
  const english = <TextCard text={ENGLISH_TEXTS[setting]} lang="en" />;

  if (translations === undefined) return <Spinner />;
  if (translations === null) return english;
  if (translations === 'failed') {
    return (
      <>
        <Alert severity="warning">
          {t('The translation could not be loaded, so this is in English.')}
        </Alert>
        {english}
      </>
    );
  }
  return (
    <>
      <Alert severity="info" role="note">
        <div>
          {t(
            'An AI model translated this text, and no native speaker has reviewed it. Where it differs from the English, the English governs.',
          )}
        </div>
        <Button
          size="small"
          color="inherit"
          variant="outlined"
          sx={{ mt: 1 }}
          onClick={() => setShowsEnglish(!showsEnglish)}
        >
          {t(showsEnglish ? 'Show translation' : 'Show original')}
        </Button>
      </Alert>
      {showsEnglish ? english : <TextCard text={translations[setting]} />}
    </>
  );
}

function TextCard({ text, lang }: { text: string; lang?: string }) {
  return (
    <Card dir="auto" lang={lang} sx={[CARD, OWN_DIRECTION]}>
      <Markdown>{text}</Markdown>
    </Card>
  );
}
