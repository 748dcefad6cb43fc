import './oauth/authorization.ts';
import './oauth/clients.ts';
import './oauth/me.ts';
import './oauth/review.ts';
