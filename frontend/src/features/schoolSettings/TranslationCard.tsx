// Whether messages, announcements and homework are machine translated, and by which server.
import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { LANGUAGES } from '@/lib/language/languages';
import { inWords } from '@/lib/list';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import { useTranslationSettingsQuery } from './translationApi';
import { TranslationDialog } from './TranslationDialog';

export function TranslationCard() {
  const client = useClient();
  const confirm = useConfirm();
  const notify = useNotify();
  const query = useTranslationSettingsQuery(undefined);
  const [editing, setEditing] = useUrlParam('translation', '', { push: true });

  async function turnOff() {
    const isSure = await confirm({
      title: 'Turn translation off?',
      message:
        'Everyone then sees only the originals. The address, its key and the translations stored here are forgotten.',
      confirmLabel: 'Turn Off',
    });
    if (!isSure) return;
    try {
      await client.request('DELETE /api/admin/translation');
      await query.refetch();
      notify('Translation is off');
    } catch (error) {
      notify({ message: errorMessage(error), severity: 'error' });
    }
  }

  return (
    <SectionCard title="Translation">
      <Loaded query={query}>
        {(saved) => (
          <Stack spacing={1.5} sx={{ overflowWrap: 'anywhere' }}>
            <Status {...saved} />
            <Caption>
              While it is on, the text of messages, announcements and homework leaves for the
              translation server. Students’ plans, grades, reports and comments never do.
            </Caption>
            <Box sx={{ display: 'flex', gap: 1 }}>
              <Button variant="outlined" onClick={() => setEditing('server')}>
                {saved.url ? 'Change Server' : 'Set Up Translation'}
              </Button>
              {saved.url && <Button onClick={() => void turnOff()}>Turn Off</Button>}
            </Box>
            {editing && (
              <TranslationDialog
                saved={saved}
                onSaved={query.refetch}
                onClose={() => setEditing(null)}
              />
            )}
          </Stack>
        )}
      </Loaded>
    </SectionCard>
  );
}

function Status({ url, languages }: Schemas['TranslationSettings']) {
  if (!url) {
    return (
      <Typography variant="body2">
        Off. Families can read the app in their language, but what people write is not translated.
      </Typography>
    );
  }
  const others = LANGUAGES.filter(({ code }) => code !== 'en');
  const has = others.filter(({ code }) => languages.includes(code));
  const lacks = others.filter((language) => !has.includes(language));
  const named = (some: typeof others) => inWords(some.map(({ englishName }) => englishName));
  return (
    <>
      <Typography variant="body2">
        On. {url} translates {named(has)}, to and from English.
      </Typography>
      {lacks.length > 0 && (
        <Alert severity="info" role="note">
          It lacks {named(lacks)}, so those families see the originals. If it gains a language, save
          the server again.
        </Alert>
      )}
    </>
  );
}
