import type { GraphQLSchema } from 'graphql';
import { builder } from '../schema/builder.ts';
import '../schema/scalars.ts';
import './accounts.ts';
import './addresses.ts';
import './breaches.ts';
import './feeds.ts';
import './mining.ts';
import './oauth.ts';
import './passwords.ts';
import './repos.ts';

export const schema: GraphQLSchema = builder.toSchema();
