/** The REST API has no batches, so a list's calls go out side by side. */
export function each<Subject, Args extends unknown[], Value>(
  read: (subject: Subject, ...args: Args) => Promise<Value>,
): (subjects: readonly Subject[], ...args: Args) => Promise<Value[]> {
  return (subjects, ...args) => Promise.all(subjects.map((subject) => read(subject, ...args)));
}
