// Theme, colour, font size and the order of students.
import { Box, Stack, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { may } from '@/domain/accounts/roles';
import { msg, t } from '@/lib/words';
import { useAppState, useUser } from '@/sync/hooks';
import { useChooseAppearance } from '@/sync/useChooseAppearance';
import { FONT_SIZES, PRIMARY_COLORS, type Appearance } from '@/ui/theme/appearance';
import { ACCENTS } from '@/ui/theme/colors';
import { NameOrderSelect } from '@/widgets/NameOrderSelect';
import { SEPARATE_BUTTONS } from './separateButtons';

const CHOICES: { setting: keyof Appearance; label: string; values: readonly string[] }[] = [
  { setting: 'theme', label: msg('Theme'), values: ['light', 'dark'] },
  { setting: 'primaryColor', label: msg('Primary Color'), values: PRIMARY_COLORS },
  { setting: 'fontSize', label: msg('Font Size'), values: FONT_SIZES },
];

const NAMES: Record<string, string> = {
  light: msg('Light'),
  dark: msg('Dark'),
  indigo: msg('Indigo'),
  blue: msg('Blue'),
  green: msg('Green'),
  purple: msg('Purple'),
  rose: msg('Rose'),
  small: msg('Small'),
  medium: msg('Medium'),
  large: msg('Large'),
};

export function AppearanceFields() {
  const appearance = useAppState((state) => state.appearance);
  const teaches = may(useUser(), 'teach');
  const choose = useChooseAppearance();

  return (
    <Stack spacing={2}>
      {CHOICES.map(({ setting, label, values }) => (
        <div key={setting}>
          <Typography variant="subtitle2" gutterBottom>
            {t(label)}
          </Typography>
          <ToggleButtonGroup
            exclusive
            size="small"
            color="primary"
            aria-label={t(label)}
            value={appearance[setting]}
            onChange={(_, value: string | null) => value && choose({ [setting]: value })}
            sx={SEPARATE_BUTTONS}
          >
            {values.map((value) => (
              <ToggleButton key={value} value={value}>
                <Swatch value={value} mode={appearance.theme} />
                {t(NAMES[value] ?? value)}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
        </div>
      ))}
      {teaches && (
        <div>
          <Typography variant="subtitle2" gutterBottom>
            Order of Students
          </Typography>
          <NameOrderSelect />
        </div>
      )}
    </Stack>
  );
}

function Swatch({ value, mode }: { value: string; mode: Appearance['theme'] }) {
  const color = PRIMARY_COLORS.find((each) => each === value);
  if (!color) return null;
  return <Box component="span" sx={{ p: '6px', borderRadius: 9, bgcolor: ACCENTS[color][mode] }} />;
}
