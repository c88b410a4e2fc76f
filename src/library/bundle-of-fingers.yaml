artifacts:
  - name: Bundle of fingers
    game: exp
    setting: science-fiction
    description: >-
      About thirty jointed steel fingers, joined at the knuckle like a bunch of bananas. No two have the same nail.
      Left alone, they drum.
    use: A workshop tool.
    truth: >-
      An automatic dismantler. In ten minutes it takes any machine up to the size of a truck to pieces and lays them
      out, cleaned, in order of size. It will put them back together if asked, and the machine then works perfectly,
      though there is always one screw left over.
    statistics: >-
      Takes apart, or puts together, one machine of up to 3 hexes in ten minutes. A robot must be still or willing, and
      comes back with all its Hit Points.
    class: mechanic
    tl: 12
    labels: none
    difficulty: tough
    durability: normal
    activation: >-
      The fingers crack their knuckles and scuttle into the party's gear. Buckles, hinges and triggers start to
      appear on the floor in tidy rows.
    circles:
      A: The fingers curl away shyly. There is black grease under every nail.
      B: Each nail has its own shape, whether a cross, a slot, a star or a hexagon.
      C: The bundle ignores flesh, but strokes anything with a bolt in it and trembles with longing.
      D: It holds out one of your own buckles in four shining pieces, and waits with its only thumb raised.
      E: Every finger is pointing at the most expensive thing that you own.
      F: The bundle has found its own screws. It is a writhing knot, and small springs are pinging out of it.
