// The manual's frequently asked questions, each unfolding to its answer.
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Accordion, AccordionDetails, AccordionSummary, Typography } from '@mui/material';
import { t } from '@/lib/words';
import { Markdown } from '@/ui/Markdown';
import { SectionCard } from '@/ui/SectionCard';
import { useManual } from '@/widgets/manual/useManual';

const INSET = { px: { xs: 2, md: 2.5 } };
const ROW = { borderWidth: '1px 0 0', '&::before': { display: 'none' } };

export function Questions() {
  const faq = useManual()?.topics.find(({ name }) => name === 'faq');
  return (
    <SectionCard title={t('Frequently Asked Questions')} flush>
      {faq?.sections.map(({ slug, title, body }) => (
        <Accordion key={slug} square sx={ROW}>
          <AccordionSummary
            id={`question-${slug}`}
            aria-controls={`answer-${slug}`}
            expandIcon={<ExpandMore />}
            sx={{ ...INSET, '&&.Mui-focusVisible': { outlineOffset: -2 } }}
          >
            <Typography variant="subtitle1" component="span">
              {title}
            </Typography>
          </AccordionSummary>
          <AccordionDetails sx={{ ...INSET, pt: 0, color: 'text.secondary' }}>
            <Markdown>{body}</Markdown>
          </AccordionDetails>
        </Accordion>
      ))}
    </SectionCard>
  );
}
