artifacts:
  - name: Perfect pear
    game: exp
    setting: science-fiction
    description: >-
      A golden pear with one green leaf and a single drop of dew that never dries. Everything near it has gone to
      rust and dust, and it looks delicious.
    use: A bomb.
    truth: >-
      An assassin's implosion grenade, made to be left in fruit bowls. Three seconds after the stalk is pulled, it
      crushes everything within four metres down to a pip. Plant the pip, and in a month you have another.
    statistics: >-
      Goes off 2 units after the stalk is pulled, for 6d10 damage to everything within 2 hexes. The pip grows another in
      a month.
    charges: 1
    class: mercenary
    tl: 19
    labels: none
    difficulty: impossible
    durability: sturdy
    activation: >-
      There is a small, wet click, and everything nearby tries to be in the same place. When the wind drops, the
      pear is sitting at the bottom of a smooth round crater, looking riper.
    circles:
      A: The skin does not bruise. The dewdrop runs round to face you, like an eye.
      B: Crumbs and dust roll slowly towards it. It weighs far more when it is still than when it is moving.
      C: The freckles on the skin form three rings, one inside another, with a tiny skull in the middle.
      D: The leaf folds flat like a safety lever, and the stalk has a loop just right for one finger.
      E: The pear blushes red on one side. Your ears pop, and everyone's hair leans towards it.
      F: The light bends round it, the floor is a shallow bowl, and something in its core is starting to crack.
    weapon: 6d10
