// The tab with what the school's cards show. An administrator edits it, and the office reads it.
import { Stack, Typography } from '@mui/material';
import { may } from '@/domain/accounts/roles';
import type { Scale } from '@/domain/grading/letters';
import { rulesOf } from '@/domain/grading/rules';
import type { CardSettings } from '@/domain/reportCards/settings';
import { useUser } from '@/sync/hooks';
import { Fact } from '@/ui/Fact';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { throughOutages } from '@/widgets/messages/polling';
import { useCardSettingsQuery } from '@/widgets/reportCards/useCardSettings';
import { useSchoolRulesQuery } from '@/widgets/rules/useSchoolRules';
import { BesidePreview } from './BesidePreview';
import { CardSettingsForm } from './CardSettingsForm';
import { MissingLetters } from './MissingLetters';
import { SamplePreview } from './SamplePreview';
import { lettersWithoutPoints, SECTIONS } from './settingsRules';

export function CardSettingsTab() {
  const settings = throughOutages(useCardSettingsQuery(undefined));
  const rules = throughOutages(useSchoolRulesQuery(undefined));
  const Settings = may(useUser(), 'administer') ? CardSettingsForm : SettingsToRead;
  return (
    <Loaded query={settings}>
      {(saved) => (
        <Loaded query={rules}>
          {(schools) => <Settings saved={saved} letters={rulesOf(schools).letters} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function SettingsToRead({ saved, letters }: { saved: CardSettings; letters: Scale }) {
  return (
    <BesidePreview preview={<SamplePreview settings={saved} letters={letters} />}>
      <Stack spacing={2}>
        <SectionCard title="What a card shows" subtitle="Only an administrator can change these.">
          <Stack spacing={0.5}>
            {SECTIONS.map(({ name, label }) => (
              <Fact key={name} label={label}>
                {saved.sections[name] ? 'Shown' : 'Not shown'}
              </Fact>
            ))}
          </Stack>
        </SectionCard>
        <SectionCard title="Conduct and effort">
          <Typography variant="body2">
            {saved.ratings.map(({ code, name }) => `${code} = ${name}`).join(', ')}
          </Typography>
        </SectionCard>
        <SectionCard title="Grade points">
          <Stack spacing={2}>
            <Typography variant="body2">
              {saved.gradePoints
                .map(({ letter, points }) => `${letter}\u00a0=\u00a0${points}`)
                .join(', ') || 'None'}
            </Typography>
            <MissingLetters letters={lettersWithoutPoints(letters, saved.gradePoints)} />
          </Stack>
        </SectionCard>
      </Stack>
    </BesidePreview>
  );
}
