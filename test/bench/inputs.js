import { randomBytes } from 'node:crypto';

// The smallest and the largest inputs that Curio allows. Texts are random, so that nothing can be tuned to them.

export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const words = (length) =>
  randomBytes(length)
    .toString('base64')
    .replace(/[\d+/=]/g, (mark) => (mark < '7' ? ' ' : '*é_'[mark - 7]))
    .replace(/ +/g, ' ')
    .slice(0, length - 1)
    .trim()
    .padEnd(length, 'x');

function inputs({ name, text, entries, artifacts, skills, characters, rolls, fileBytes, campaign }) {
  const texts = (...fields) => Object.fromEntries(fields.map((field) => [field, words(text)]));
  const lists = (...fields) => Object.fromEntries(fields.map((field) => [field, many(entries, () => words(text))]));
  const newName = () => words(name);
  const device = () => ({
    name: newName(),
    game: 'gurps',
    revealed: true,
    indestructible: true,
    ...texts('description', 'truth', 'primary', 'effect'),
    ...lists('secondary', 'controls', 'clues', 'false-theories'),
  });
  const gadget = () => ({
    name: newName(),
    game: 'exp',
    revealed: true,
    durability: 'indestructible',
    ...texts('description', 'use', 'truth', 'activation'),
    circles: texts(...'ABCDEF'),
  });

  const [rod, box, spare, toy] = [device(), gadget(), gadget(), { ...gadget(), system: 'theatrical' }];
  const others = many(artifacts - 4, gadget);
  const room = fileBytes - JSON.stringify([rod, box, spare, toy, ...others]).length * 1.1;
  const heavy = Math.max(0, Math.floor(room / (JSON.stringify(rod).length * 1.1)));
  const skillList = many(skills, (index) => ({ name: index ? newName() : 'Guns', level: 14 }));
  const hero = newName();

  const gcs = JSON.stringify({
    version: 5,
    profile: { name: hero, portrait: 'A'.repeat(fileBytes * 0.9) },
    attributes: [{ attr_id: 'iq', calc: { value: 16 } }],
    traits: ['Intuition', 'Gadgeteer'].map((trait) => ({ id: 't', name: trait })),
    skills: skillList.map((skill) => ({ id: 's', name: skill.name, calc: { level: skill.level } })),
  });
  const trait = (fields) =>
    `<trait>${Object.entries(fields)
      .map(([tag, value]) => `<${tag}>${value}</${tag}>`)
      .join('')}</trait>`;
  const padding = '<calcs><premodspoints>1</premodspoints></calcs>'.repeat((fileBytes * 0.9) / 47 / skills);
  const gca = `<gca5><character><name>${hero}</name><traits>
    <attributes>${trait({ name: 'IQ', score: 16 })}</attributes>
    <advantages>${trait({ name: 'Intuition' })}${trait({ name: 'Gadgeteer' })}</advantages>
    <skills>${skillList.map((skill) => trait({ ...skill, ref: padding })).join('')}</skills></traits></character></gca5>`;

  return {
    newName,
    newText: () => words(text),
    rod: rod.name,
    box: box.name,
    spare: spare.name,
    toy: toy.name,
    hero,
    characters,
    rolls,
    campaign,
    gcs,
    gca,
    skills: skillList.slice(0, Math.min(entries, 20)).map((skill) => skill.name),
    faces: many(text / 2, () => 1).join(' '),
    artifactFile: JSON.stringify({ artifacts: [rod, box, spare, toy, ...many(heavy, device), ...others.slice(heavy)] }),
  };
}

// The large table leaves one place free under each limit, for the acts that add something.
export const SIZES = {
  small: () =>
    inputs({
      name: 8,
      text: 40,
      entries: 2,
      artifacts: 4,
      skills: 3,
      characters: 1,
      rolls: 100,
      fileBytes: 0,
      campaign: { channels: 1, artifacts: 20 },
    }),
  large: () =>
    inputs({
      name: 80,
      text: 1000,
      entries: 20,
      artifacts: 199,
      skills: 1000,
      characters: 49,
      rolls: 9000,
      fileBytes: 8 * 2 ** 20,
      campaign: { channels: 20, artifacts: 200 },
    }),
};
