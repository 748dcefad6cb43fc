import { GraphQLDateTime, GraphQLLocalDate, GraphQLSafeInt } from 'graphql-scalars';
import { builder } from './builder.ts';

builder.scalarType('DateTime', {
  description: 'An instant as RFC 3339 text, such as `2024-03-01T09:30:00.000Z`. Answers are in UTC.',
  serialize: (milliseconds) => new Date(milliseconds).toISOString(),
  parseValue: (value) => GraphQLDateTime.parseValue(value).getTime(),
  parseLiteral: (node) => GraphQLDateTime.parseLiteral(node).getTime(),
});

builder.addScalarType('LocalDate', GraphQLLocalDate, { description: 'A day with no time or zone, as `YYYY-MM-DD`.' });

builder.addScalarType('SafeInt', GraphQLSafeInt, { description: 'A whole number that may pass 2^31, up to 2^53 − 1.' });
