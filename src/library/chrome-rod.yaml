artifacts:
  - name: Chrome rod
    game: gurps
    setting: science-fiction
    description: >-
      A mirror-bright rod as long as your forearm, with a worn grip and a band of little pictures round the neck.
      Dust will not settle on the far end.
    truth: >-
      A starport docker's cargo wand. It takes hold of whatever it is pointed at and carries it on a beam of force.
      The cut-out that stopped it lifting people has been neatly removed.
    primary: >-
      Lifts one object of up to 800 lb within 10 yards and moves it at walking pace. One charge lasts an hour.
    effect: >-
      The victim is hoisted three yards by one ankle, turned gently as if to find a label, and dropped.
      1d+1 crushing, and everything falls out of their pockets.
    secondary:
      - Weighs whatever it points at and announces the figure, loudly
      - Pins one object in mid-air for ten minutes, where it will bear a climber
      - Wraps anything up to the size of a pony in clear, tough film (ST 14 to burst)
      - Shows the contents of a closed crate as a grey outline
    controls:
      - A stud under the forefinger, with two distinct depths of press
      - A thumbwheel that springs back to the middle
      - A collar that clicks through five positions
      - A yellow tab beneath the end cap, much picked at
    clues:
      - A pebble two yards away shifts when your wrist does. This is meant to act on things out of reach.
      - One picture shows a bent figure with a sore back, crossed out. It spares somebody hard labour.
      - The grip is scuffed with crate paint in a dozen colours. It spent its life around freight.
      - It drags at your hand when it passes over anything heavy. Weight is what it cares about.
      - The scale on the collar runs from a small box to a large one. You set it for the size of a load.
    false-theories:
      - The tip dips towards the floor at the same spot every time. This is meant to find something buried.
      - One picture shows wavy layers with an arrow through them. It looks down into solid ground.
      - The seams are packed with rock dust of several kinds. It spent its life around mine workings.
      - It ticks faster when it passes a buckle or a handful of coins. Metal is what it cares about.
      - The marks on the shaft are spaced like a sounding line. You set it for the depth of a search.
    serendipity: >-
      Aimed at something too heavy to shift, it moves you instead. With a ceiling or a cliff to point at, you can
      climb at Move 2 without touching either.
    only-skills:
      - Electronics Operation
      - Freight Handling
      - Beam Weapons
      - Guns
      - Driving (Construction Equipment)
      - Electronics Repair
      - Mechanic
      - Engineer
      - Spacer
      - Fishing
      - Lasso
      - Physics
    complexity: 2
    labels: labels
    research: true
    invention: simple
    tl: 10
    indestructible: false
