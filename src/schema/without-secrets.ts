export { withoutSecrets } from '../base/secrets.js';
