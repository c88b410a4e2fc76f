artifacts:
  - name: Quilted sack
    game: exp
    setting: horror
    description: >-
      A mustard-yellow padded bag, two metres long, with a fastener that runs all the way round. It is damp inside,
      and it seems to be breathing very slowly.
    use: A medical device.
    truth: >-
      A moulting bag. After eight hours sealed inside, a patient climbs out of their old skin, leaving behind all
      burns, parasites, radiation and tattoos, and half their wounds. The old skin stays lively for about a day,
      and follows them around.
    statistics: >-
      Eight hours inside restore half of a persona's lost Hit Points, and clear all burns, parasites and radiation.
    class: veterinarian
    tl: 14
    labels: good
    difficulty: hard
    durability: normal
    activation: >-
      The sack rears up, swallows the nearest persona to the neck and fills with warm jelly. It sings a lullaby
      while their skin begins to feel a size too large.
    circles:
      A: The lining is covered in soft little tongues. They lie politely flat when you look at them.
      B: A patch near the hood shows the outline of a body, with your own bruises marked in orange.
      C: A pocket holds a blunt hook, a tub of ointment and something papery in the shape of a hand.
      D: The fingertip that you left inside comes out pink and new, and an old scar has gone from it.
      E: The fastener is undoing itself, tooth by tooth. The open end has turned towards you.
      F: The sack heaves and gurgles, and its seams weep something that is taking the colour out of the floor.
