// The home page of a visitor: a school's front door, or else an offer of a trial.
import { Stack } from '@mui/material';
import { isSchoolInstallation, publicSettings } from '@/api/publicSettings';
import { translator } from '@/lib/words';
import { ArticleTeasers } from './ArticleTeasers';
import { ClosingCall } from './ClosingCall';
import { Features } from './Features';
import { ForFamilies } from './ForFamilies';
import { Hero } from './Hero';
import { SchoolWelcome } from './SchoolWelcome';
import { SmallPrint } from './SmallPrint';
import { Testimonials } from './Testimonials';

// Tabular figures widen hyphens too, which shows in prose.
const PAGE = { textWrap: 'pretty', fontVariantNumeric: 'normal' };

export default function LandingPage() {
  const schoolName = isSchoolInstallation() ? publicSettings()?.schoolName : undefined;
  const top = schoolName ? 1 : { xs: 3, md: 7 };
  return (
    <>
      <Stack spacing={{ xs: 7, md: 11 }} sx={{ ...PAGE, pt: top }}>
        {schoolName ? <SchoolWelcome schoolName={schoolName} /> : <Hero />}
        {translator ? (
          <ForFamilies />
        ) : (
          <>
            <Features />
            <Testimonials mayShowExamples={!schoolName} />
            <ArticleTeasers />
          </>
        )}
        {!schoolName && <ClosingCall />}
      </Stack>
      <SmallPrint />
    </>
  );
}
