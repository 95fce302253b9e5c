import { usage } from '../../errors.js';
import type { Format } from '../site.js';

export const renderMarkdown: Format = () => {
  throw usage('--format markdown is not available yet.');
};
