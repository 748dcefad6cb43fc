import type { Bench } from './bench.ts';
import { seededRandom } from './random.ts';

const BREACHES = 900;
const DATA_CLASSES = [
  'Dates of birth',
  'Email addresses',
  'IP addresses',
  'Names',
  'Passwords',
  'Phone numbers',
  'Usernames',
];

/** Loads a catalogue of about the public one's size and shape, and returns its names. */
export async function loadCatalogue(bench: Bench): Promise<string[]> {
  const random = seededRandom();
  const breaches = Array.from({ length: BREACHES }, (_, index) => {
    const name = `Site${Math.floor(random() * 1e6).toString(36)}${index}`;
    const added = new Date(Date.UTC(2014, 0, 1 + index * 4)).toISOString();
    return {
      Name: name,
      Title: name,
      Domain: `${name.toLowerCase()}.example`,
      BreachDate: added.slice(0, 10),
      AddedDate: added,
      PwnCount: Math.floor(10 ** (3 + random() * 5)),
      Description: 'An invented breach, described at the length of a real one. '.repeat(9),
      DataClasses: DATA_CLASSES.filter(() => random() < 0.7),
      IsVerified: true,
    };
  });
  await bench.command(['import', 'breaches', '-'], { stdin: JSON.stringify(breaches) });
  return breaches.map(({ Name }) => Name);
}
