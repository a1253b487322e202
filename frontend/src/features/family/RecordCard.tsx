// What the school has on record about a child, and about the guardian who is reading.
import { Stack, Typography } from '@mui/material';
import { phoneInWords, type Phone } from '@/domain/contacts/phones';
import { contactWord, languageInWords } from '@/domain/families/shippedWords';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { FactList, StudentDetails, type LabelledFact } from '@/widgets/students/StudentDetails';
import type { Child } from './familyApi';

function phoneLine({ label, number }: Phone): string {
  return phoneInWords({ label: contactWord(label), number: isolated(number) });
}

export function RecordCard({ child }: { child: Child }) {
  const { name, preferredName, details, ownContact } = child;
  if (!details) return null;
  const more: LabelledFact[] = [[t('Name'), name]];
  return (
    <SectionCard title={t('On record at school')}>
      <Stack spacing={1.5}>
        <StudentDetails
          student={{
            ...details,
            preferredName,
            homeLanguage: languageInWords(details.homeLanguage),
          }}
          more={more}
        />
        {ownContact && (
          <>
            <Typography variant="subtitle2" component="h3">
              {t('How the school reaches you')}
            </Typography>
            <FactList
              facts={[
                [t('Name'), ownContact.name],
                [t('Relationship'), contactWord(ownContact.relationship)],
                [t('Phone'), ownContact.phones.map(phoneLine).join('\n')],
                [t('Email'), ownContact.email],
                [t('Language'), languageInWords(ownContact.language)],
              ]}
            />
          </>
        )}
        <Caption>
          {t(
            'To correct or add something, such as a phone number or an allergy, tell the school office or message a teacher.',
          )}
        </Caption>
      </Stack>
    </SectionCard>
  );
}
