import graphql from '@graphql-eslint/eslint-plugin';

/** ESLint checks the schema alone, because Biome's GraphQL rules know nothing of descriptions or reachability. */
export default [
  {
    files: ['schema.graphql'],
    languageOptions: { parser: graphql.parser, parserOptions: { graphQLConfig: { schema: 'schema.graphql' } } },
    plugins: { '@graphql-eslint': graphql },
    rules: {
      ...graphql.configs['flat/schema-recommended'].rules,
      // Values such as a balance or a chart's point have no identity.
      '@graphql-eslint/strict-id-in-types': 'off',
      // It refuses `username` on `User` and `breachDate` on `Breach`.
      '@graphql-eslint/no-typename-prefix': 'off',
    },
  },
];
