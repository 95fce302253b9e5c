/** Stands for the site's own host, where the endpoint is only a path. */
export const SITE_HOST = 'your-host.example';
