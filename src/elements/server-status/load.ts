export const loadDetails = () => import('./details.js');
