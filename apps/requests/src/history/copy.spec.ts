import { copyOf, writeCopy } from '@sanaga/history';
import { Database } from '@sanaga/service-kit';
import { stack } from '@sanaga/testing';
import { DataSource, EntitySchema } from 'typeorm';

const Sample = new EntitySchema({
  name: 'samples',
  columns: {
    id: { type: 'integer', primary: true },
    text: { type: 'text' },
    list: { type: 'text', array: true },
    facts: { type: 'jsonb' },
    at: { type: 'timestamptz' },
  },
});

const TEXTS = ['', '\\N', 'NULL', 'a\tb\nc\r\n', '\\.\n\\.\n', '"é", {\\} 🌍'];
const INSTANTS = [
  '2024-02-29T23:59:59.999Z',
  '2024-02-29T00:00:00.007Z',
  '1969-12-31T01:02:03.040Z',
];

test('rows are read back as they were written, whatever their text', async () => {
  const rows = [
    ...TEXTS.map((text, id) => {
      const at = new Date(INSTANTS[id % INSTANTS.length]);
      return { id, text, list: [text, text], facts: { [text]: text }, at };
    }),
    { id: 99, text: null, list: null, facts: null, at: null },
  ];
  const url = stack.databaseUrl('requests');
  const source = await new DataSource({ type: 'postgres', url, entities: [Sample] }).initialize();
  const read = new Database(source).transaction(async (tx) => {
    await tx.query(
      'CREATE TEMP TABLE samples (id integer, text text, list text[], facts jsonb, at timestamptz)',
    );
    await writeCopy(tx, copyOf(source.getMetadata(Sample), rows));
    return tx.query('SELECT * FROM samples ORDER BY id');
  });
  expect(await read.finally(() => source.destroy())).toEqual(rows);
});
