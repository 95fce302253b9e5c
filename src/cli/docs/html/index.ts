import { usage } from '../../errors.js';
import type { Format } from '../site.js';

export const renderHtml: Format = () => {
  throw usage('--format html is not available yet.');
};
