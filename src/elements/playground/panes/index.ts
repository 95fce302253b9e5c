// What the default layout adds around the form and the result, once an entry is selected.
import './answer.js';
import './sign-out.js';
import './views.js';
