artifacts:
  - name: Humming box
    game: exp
    setting: science-fiction
    description: >-
      A six-sided tin box, about as big as a loaf, with cheerful pictures half worn off the lid. It hums, and the
      hum goes up a note when you lean closer.
    use: Survival equipment, to do with food.
    truth: >-
      A hive of two thousand clockwork bees. Let out at dawn, they forage on anything from cactus to old tyres and
      fill the tray with enough grey honey to feed four personas for a day. It tastes of wherever you are.
    statistics: Feeds four personas for a day, if it is opened at dawn. Anyone who shakes it takes 1d4 damage.
    tl: 10
    labels: some
    difficulty: easy
    durability: normal
    activation: >-
      A glittering swarm pours out and sets about everything edible, starting with the rations and moving on to
      bootlaces and eyebrows.
    circles:
      A: The hum is steady and contented. One side of the box is slightly sticky.
      B: A row of tiny shutters shows along one edge. Behind them, a great many small things are moving.
      C: A shallow tray slides part of the way out. It is lined with little wax cells and smells sweet.
      D: One brass speck sits on your thumb and does a small, patient dance that points at your lunch.
      E: The hum climbs to a whine, and the box starts to walk itself across the floor.
      F: The tin is hot and bulging. Thousands of tiny points are pricking through it from the inside.
