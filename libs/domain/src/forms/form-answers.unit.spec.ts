import { readAnswer, readAnswers } from './form-answers.js';

const field = (type, more = {}) => ({ name: 'x', label: 'X', type, required: false, ...more });
const options = [{ value: 'self', label: 'Myself' }];

test.each([
  [field('text'), ' Ŋgɔ Bɛlɛ ', 'Ŋgɔ Bɛlɛ'],
  [field('text'), '', undefined],
  [field('email'), '\u200eA@bücher.example', 'a@xn--bcher-kva.example'],
  [field('tel'), '6 71 23 45 67', '+237671234567'],
  [field('number', { required: true }), 0, 0],
  [field('number'), '12,5', 12.5],
  [field('date'), '1990-03-01', '1990-03-01'],
  [field('date', { allowYearOnly: true }), '1950', '1950'],
  [field('select', { options }), 'self', 'self'],
  [field('checkbox'), false, false],
])('%j stores %j as %j', (definition, given, answer) => {
  expect(readAnswer(definition, given)).toEqual({ answer });
});

test.each([
  [field('text', { required: true }), '  ', 'required'],
  [field('checkbox', { required: true }), false, 'required'],
  [field('checkbox'), 'yes', 'invalid_type'],
  [field('text'), { nested: true }, 'invalid_type'],
  [field('text'), 'x'.repeat(201), 'too_long'],
  [field('email'), 'awa@example', 'invalid_email'],
  [field('tel'), '12', 'invalid_phone'],
  [field('number'), -1, 'invalid_number'],
  [field('number'), '1,234', 'invalid_number'],
  [field('date'), '1950', 'invalid_date'],
  [field('select', { options }), 'other', 'invalid_choice'],
])('%j refuses %j as %s', (definition, given, code) => {
  expect(readAnswer(definition, given).issue?.code).toBe(code);
});

test('answers to fields that the form lacks are dropped', () => {
  expect(readAnswers([field('text')], { x: 'kept', isAdmin: true })).toEqual({
    answers: { x: 'kept' },
    issues: {},
  });
});
