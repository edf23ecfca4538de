import { GRUDGE } from '../../../campaign/computer/schemes';

export function grudgeWords(grudge: number) {
  if (grudge >= GRUDGE.storms) return { name: 'Blood feud', text: 'They will storm your base if they can.' };
  if (grudge >= GRUDGE.seizes) return { name: 'Hatred', text: 'They will try to take your territories.' };
  return grudge ? { name: 'Bad blood', text: 'They may raid you.' } : { name: 'No grudge', text: 'They leave you be.' };
}
