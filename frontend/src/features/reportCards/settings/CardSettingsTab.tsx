// The tab with what the school's cards show. An administrator edits it, and the office reads it.
import { Stack, Typography } from '@mui/material';
import { may } from '@/domain/accounts/roles';
import { DEFAULT_SCALE } from '@/domain/grading/letters';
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
import { SamplePreview } from './SamplePreview';
import { SECTIONS } from './settingsRules';

export function CardSettingsTab() {
  const settings = throughOutages(useCardSettingsQuery(undefined));
  const Settings = may(useUser(), 'administer') ? SettingsToEdit : SettingsToRead;
  return <Loaded query={settings}>{(saved) => <Settings saved={saved} />}</Loaded>;
}

function SettingsToEdit({ saved }: { saved: CardSettings }) {
  const rules = throughOutages(useSchoolRulesQuery(undefined));
  return (
    <Loaded query={rules}>
      {(schools) => <CardSettingsForm saved={saved} letters={rulesOf(schools).letters} />}
    </Loaded>
  );
}

/** The office cannot read the school's grading rules, so its sample has the usual letters. */
function SettingsToRead({ saved }: { saved: CardSettings }) {
  const points = saved.gradePoints.map((each) => `${each.letter}\u00a0=\u00a0${each.points}`);
  return (
    <BesidePreview preview={<SamplePreview settings={saved} letters={DEFAULT_SCALE} />}>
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
          <Typography variant="body2">{points.join(', ') || 'None'}</Typography>
        </SectionCard>
      </Stack>
    </BesidePreview>
  );
}
