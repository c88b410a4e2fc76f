artifacts:
  - name: Dented tub
    game: exp
    setting: comic
    description: >-
      A white enamel tub on four clawed feet, with five taps and a plug on a chain. There are no pipes, and nothing
      to explain how it got here.
    use: A vehicle.
    truth: >-
      An antigravity runabout, styled by a culture that had only one picture of a boat. It carries three personas at
      90 km/h, up to 200 metres high, for a day on a bucket of water. Hot is up, cold is forward, and the plug is
      the emergency exit.
    statistics: >-
      Carries three personas at 25 hexes a unit, up to 100 hexes high. A tight turn or a landing takes a normal DEX
      roll.
    tl: 13
    labels: some
    difficulty: normal
    durability: sturdy
    activation: >-
      The tub tucks up its feet, rises to head height and sets off in widening circles, trailing bubbles and
      sounding a horn like an enormous duck.
    circles:
      A: All the dents are at one end, and so are a great many dead insects.
      B: A lap belt reels out of the overflow. The soap dish lights up and shows a needle near empty.
      C: The feet are not quite touching the ground. One finger is enough to slide the whole thing along.
      D: With someone sitting in it, the tub leans eagerly towards whichever tap is touched.
      E: The taps knock and shudder. The feet are pawing at the ground like a bull's.
      F: The tub is bucking on the spot and shedding flakes of enamel, and the plughole has begun to howl.
