import { Doubt } from '../../src/files/artifact/reading.ts';
import { readArtifactFile } from '../../src/files/artifact-file.ts';
import { toFileEntry } from '../../src/model/artifact.ts';
import { Refusal } from '../../src/refusal.ts';

/** Reads a file, answering its questions with the choices that start with `labels`, in order. */
export function outcomeOf(content, { filename = 'upload.txt', labels = [] } = {}) {
  const answers = [];
  for (;;) {
    try {
      const blueprints = readArtifactFile(content, filename, answers);
      return { blueprints, artifacts: blueprints.map(toFileEntry), asked: answers.length };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      if (!(error instanceof Doubt)) throw error;
      const choice = error.choices.find(({ label }) => label.startsWith(labels[answers.length]));
      if (!choice) return { question: error.message, choices: error.choices.map(({ label }) => label) };
      answers.push(choice.answer);
    }
  }
}
