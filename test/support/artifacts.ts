export const ROD = {
  name: 'Rod',
  game: 'gurps',
  description: 'A cold, seamless rod.',
  truth: 'A laser scalpel.',
  primary: 'Cuts at arm’s length.',
  secondary: ['Seals a wound', 'Sterilises a room'],
  controls: ['A turning ring', 'A recessed stud'],
  clues: ['It is made for fine work.', 'It smells of clinics.'],
  'false-theories': ['It is made for duels.', 'It smells of kitchens.'],
  serendipity: 'It toasts bread.',
  'only-skills': ['Surgery', 'Guns'],
};

export const BOX = {
  name: 'Box',
  game: 'exp',
  description: 'A beige box.',
  use: 'A medical device.',
  truth: 'It regrows a limb.',
  activation: 'Green foam fills the room.',
  circles: { B: 'A light blinks.', E: 'A countdown starts.' },
};

/** At level 10 this is a margin of 0, so the table dice that follow are the row. */
export const EVEN = '3 3 4';
