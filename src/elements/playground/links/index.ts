export { followAnchors } from './anchors.js';
export { createLink, followShareLinks } from './share-link.js';
