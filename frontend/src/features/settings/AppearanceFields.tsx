// Theme, colour and font size. A choice applies at once, and follows the user to other devices.
import { Box, Stack, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { useDispatch } from 'react-redux';
import { capitalize } from '@/lib/text';
import { useAppState } from '@/sync/hooks';
import { appearanceSlice } from '@/sync/state';
import { useNotify } from '@/ui/feedback/useNotify';
import { FONT_SIZES, PRIMARY_COLORS, type Appearance } from '@/ui/theme/appearance';
import { ACCENTS } from '@/ui/theme/palette';
import { useUpdateProfile } from './useUpdateProfile';

const CHOICES: { setting: keyof Appearance; label: string; values: readonly string[] }[] = [
  { setting: 'theme', label: 'Theme', values: ['light', 'dark'] },
  { setting: 'primaryColor', label: 'Primary Color', values: PRIMARY_COLORS },
  { setting: 'fontSize', label: 'Font Size', values: FONT_SIZES },
];

const UNSENT = 'The server cannot be reached, so this choice applies on this computer only.';

/** Separate buttons that wrap, where MUI would join them into one strip. */
const GROUP = {
  flexWrap: 'wrap',
  gap: 1,
  '&& .MuiToggleButton-root': { m: 0, px: 1.5, gap: 1, border: 1, borderRadius: 1 },
  '&& .MuiToggleButton-root:not(.Mui-selected)': { borderColor: 'divider' },
};

export function AppearanceFields() {
  const appearance = useAppState((state) => state.appearance);
  const stored = useAppState((state) => state.user?.appearance);
  const dispatch = useDispatch();
  const updateProfile = useUpdateProfile();
  const notify = useNotify();

  function choose(setting: keyof Appearance, value: string | null) {
    if (value === null) return;
    const chosen = { [setting]: value };
    dispatch(appearanceSlice.actions.changed(chosen));
    // Only this choice is sent, since she may have made others on another device.
    updateProfile({ appearance: stored ? chosen : { ...appearance, ...chosen } }).catch(() => {
      notify({ message: UNSENT, severity: 'info' });
    });
  }

  return (
    <Stack spacing={2}>
      {CHOICES.map(({ setting, label, values }) => (
        <div key={setting}>
          <Typography variant="subtitle2" gutterBottom>
            {label}
          </Typography>
          <ToggleButtonGroup
            exclusive
            size="small"
            color="primary"
            aria-label={label}
            value={appearance[setting]}
            onChange={(_, value: string | null) => choose(setting, value)}
            sx={GROUP}
          >
            {values.map((value) => (
              <ToggleButton key={value} value={value}>
                <Swatch value={value} mode={appearance.theme} />
                {capitalize(value)}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
        </div>
      ))}
    </Stack>
  );
}

function Swatch({ value, mode }: { value: string; mode: Appearance['theme'] }) {
  const color = PRIMARY_COLORS.find((each) => each === value);
  if (!color) return null;
  return <Box component="span" sx={{ p: '6px', borderRadius: 9, bgcolor: ACCENTS[color][mode] }} />;
}
