// A student's details to read, under her medical alert.
import MedicalServicesOutlined from '@mui/icons-material/MedicalServicesOutlined';
import { Alert, AlertTitle, Box, Stack } from '@mui/material';
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Fields } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';

/** A label and its value. One with no value is not shown. */
export type LabelledFact = [label: string, value: string | null | undefined];

interface StudentDetailsProps {
  student: Partial<Fields<'student'>>;
  /** For a page that shows `MedicalAlert` somewhere else. */
  withoutAlert?: boolean;
  /** Further facts, placed first. */
  more?: LabelledFact[];
}

export function StudentDetails({ student, withoutAlert, more = [] }: StudentDetailsProps) {
  const { gradeLevel, birthDate, enteredOn } = student;
  const facts: LabelledFact[] = [
    ...more,
    [t('Preferred name'), student.preferredName],
    [t('Grade level'), gradeLevel && gradeLevelName(gradeLevel)],
    [t('Birth date'), birthDate && formatDay(birthDate)],
    [t('Home language'), student.homeLanguage],
    ['Address', student.address],
    ['Entry date', enteredOn && formatDay(enteredOn)],
  ];
  const alert = withoutAlert ? null : student.medicalAlert;
  if (!alert && !facts.some(([, value]) => value))
    return <Caption>{t('No details recorded.')}</Caption>;
  return (
    <Stack spacing={1.5}>
      <MedicalAlert text={alert} />
      <FactList facts={facts} />
    </Stack>
  );
}

const FACTS = {
  m: 0,
  display: 'grid',
  gridTemplateColumns: '7rem minmax(0, 1fr)',
  gap: 1,
  typography: 'body2',
  '& dt': { color: 'text.secondary' },
  '& dd': { m: 0, whiteSpace: 'pre-line', overflowWrap: 'anywhere' },
};

export function FactList({ facts }: { facts: LabelledFact[] }) {
  const known = facts.filter(([, value]) => value);
  if (known.length === 0) return null;
  return (
    <Box component="dl" sx={FACTS}>
      {known.flatMap(([label, value]) => [
        <dt key={label}>{label}</dt>,
        <dd key={`${label} value`}>
          <span dir="auto">{value}</span>
        </dd>,
      ])}
    </Box>
  );
}

interface MedicalAlertProps {
  text: string | null | undefined;
  /** The student's name, where the alert could be taken for another's. */
  whose?: string;
}

export function MedicalAlert({ text, whose }: MedicalAlertProps) {
  if (!text) return null;
  return (
    <Alert
      severity="error"
      role="note"
      aria-label={t('Medical alert')}
      icon={<MedicalServicesOutlined fontSize="inherit" />}
      sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
    >
      <AlertTitle sx={{ mb: 0, fontWeight: 650 }}>
        {whose ? `Medical alert for ${whose}` : t('Medical alert')}
      </AlertTitle>
      <span dir="auto">{text}</span>
    </Alert>
  );
}
