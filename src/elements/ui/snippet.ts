import { clip } from '../../base/text.js';
import { snippetLanguage } from '../../reference/snippets/language.js';
import { renderCode } from './code.js';

// Laying out a file's worth of base64 with each keystroke would stall the page. Copy gives all of it.
const LONGEST_SHOWN = 20_000;

export const renderSnippet = (code: string, name: string): unknown =>
  renderCode(clip(code, LONGEST_SHOWN), snippetLanguage(name));
