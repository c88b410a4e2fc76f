artifacts:
  - name: Sequinned ball
    game: exp
    setting: comic
    description: >-
      A purple ball the size of a grapefruit, covered in sequins and pinholes. When it is dropped, it takes a little
      too long to land, as if for effect.
    use: A luxury entertainment.
    truth: >-
      A personal soundtrack. It floats behind its owner and scores their life for full orchestra. It knows the plot
      about five seconds early, so they can never be ambushed; nor can they ever sneak, bluff or fall in love in
      private.
    statistics: >-
      Its owner cannot be ambushed, and has 2 units' warning of any danger. She fails every roll to sneak or to bluff.
    class: nothing
    tl: 15
    labels: some
    difficulty: hard
    durability: fragile
    activation: >-
      The ball soars overhead and gives the nearest persona a theme tune, mostly tuba. It keeps perfect time with
      their feet and can be heard a kilometre away.
    circles:
      A: From deep inside comes a faint rustling, and one muffled cough.
      B: The pinholes sound a single long note, and dozens of other notes slide about until they agree with it.
      C: Each time you have an idea, it goes ting. It does so slightly before you have the idea.
      D: It hovers at your shoulder, holding a soft, expectant drum roll.
      E: Two low notes, one after the other. Then the same two again, a little faster.
      F: Violins are shrieking, sequins are flying off, and a choir has started on something in a dead language.
