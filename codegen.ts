import type { CodegenConfig } from '@graphql-codegen/cli';
import { printSchema } from 'graphql';
import { schema } from './src/resolvers/schema.ts';

const typedDocuments = {
  preset: 'client',
  presetConfig: { fragmentMasking: false },
  config: {
    useTypeImports: true,
    enumsAsTypes: true,
    importExtension: '.ts',
    scalars: { DateTime: 'string', LocalDate: 'string', SafeInt: 'number', Decimal: 'string' },
  },
};

export default {
  schema: printSchema(schema),
  generates: {
    'schema.graphql': { plugins: ['schema-ast'] },
    'test/generated/': { ...typedDocuments, documents: 'test/operations/*.graphql' },
    'web/generated/': { ...typedDocuments, documents: 'web/**/*.graphql' },
  },
} satisfies CodegenConfig;
